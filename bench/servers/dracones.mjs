import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { stamped } from '../../dist/common/stamped.js';
import { arrivals, launch, SEATS } from './launch.mjs';

const HOST_KEY = randomUUID();
const HERO = {
  abilities: { 'Ranged Combat': 5, Reactions: 4, Stealth: 3, Brawling: 1, Driving: 1, Athletics: 1 },
  perk: 'Luck',
};

/** The built package as `dracones serve` runs it, asked as the page asks: with a cookie, an origin and a retry key. */
export async function dracones(env = {}) {
  const server = await launch(
    new URL('../../dist/cli/main.js', import.meta.url),
    (port, data) => ['serve', '--port', port, '--data', data, '--rate-limit', 0],
    { DRACONES_HOST_KEY: HOST_KEY, ...env },
  );

  /** `withSheets` gives each seat a character, and makes its rolls checks by the game's rules. */
  async function openTable({ withSheets } = {}) {
    const body = { name: 'Bench', game: 'here-be-dragons', gm: 'Keeper' };
    const { campaign, invite, token } = await server.post('/api/campaigns', body, {
      authorization: `Bearer ${HOST_KEY}`,
    });
    const path = `/api/campaigns/${campaign}`;
    const seats = [await server.post('/api/browser/seats', { key: token })];
    while (seats.length < SEATS) seats.push(await server.post('/api/join', { invite, name: `Player ${seats.length}` }));
    const headersOf = ({ cookie }) => ({ cookie, origin: server.origin });
    const act = (seat, action) =>
      server.post(`${path}/actions?seat=${seat.seat}`, action, {
        ...headersOf(seat),
        'idempotency-key': stamped(Date.now(), randomUUID()),
      });

    for (const [index, seat] of seats.entries()) {
      const made = withSheets && (await act(seat, { type: 'character.create', name: `Hero ${index}`, ...HERO }));
      seat.action = made
        ? { type: 'check', character: made.result.character, ability: 'Brawling', difficulty: 16 }
        : { type: 'roll', notation: '2d10+5' };
    }

    const arrived = arrivals();
    const sockets = seats.map((seat) => server.socket(`${path}/live`, headersOf(seat)));
    for (const socket of sockets) socket.on('message', (text) => JSON.parse(text).entries && arrived.count());
    await Promise.all(sockets.map((socket) => once(socket, 'open')));

    let turn = 0;
    return {
      roll() {
        const seat = seats[turn++ % SEATS];
        return Promise.all([arrived.expect(), act(seat, seat.action)]);
      },
      close: () => sockets.map((socket) => socket.terminate()),
    };
  }

  return { ...server, openTable };
}
