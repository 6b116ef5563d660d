import { refuse } from '../../common/refusal.ts';
import { callerOf } from '../access/guard.ts';
import { fullId, seatIn } from '../access/keyring.ts';
import { hangUp, send } from '../http/sockets.ts';
import { Tally } from '../http/tally.ts';
import { LIMITS } from '../limits.ts';
import { type Api, CAMPAIGN } from '../services.ts';

const SEAT_GONE = 4401;

export function liveRoutes(api: Api): void {
  const sockets = new Tally();

  api.route({
    method: 'GET',
    url: `${CAMPAIGN}/live`,
    exposeHeadRoute: false,
    config: { who: 'seat' },
    schema: {
      summary: 'Follow the table over a WebSocket',
      description: `Each message is JSON with any of \`entries\` (new, whole), \`revised\` (older entries that changed), \
\`view\` (the fields that changed) and \`stale\` (what to fetch again). Nothing is sent on opening. The text \`ping\` is \
answered with \`pong\`. Close code ${SEAT_GONE} means that the seat’s key was revoked; after any other, reconnect.`,
      describedAnswers: { 101: { description: 'The WebSocket is open.', type: 'null' } },
    },
    async preHandler(request) {
      if (!request.ws) return;
      const seat = fullId(callerOf(request));
      if (sockets.of(seat) >= LIMITS.socketsPerSeat) {
        refuse('too-many-connections', 'This seat is open in too many tabs. Close some, then try again.');
      }
      sockets.hold(seat, 1, request.socket);
    },
    handler: () => refuse('websocket-only', 'Open this address as a WebSocket.'),
    wsHandler(socket, request) {
      const { open, seat, generation } = callerOf(request);
      const close = () => hangUp(socket, SEAT_GONE);
      if (seatIn(open, seat)?.generation !== generation) return close();
      socket.on('close', open.listen(seat, { send: (text) => send(socket, text), close }));
    },
  });
}
