import { arrivals, launch, SEATS } from './launch.mjs';

const EVENT = '42/table,';

/** Speaks Socket.IO's wire format itself, so that the peer pays for no client-side game state. */
function connect(server, onEvent) {
  const socket = server.socket('/socket.io/?EIO=4&transport=websocket');
  const emit = (...event) => socket.send(EVENT + JSON.stringify(event));
  return new Promise((connected) => {
    socket.on('message', (message) => {
      const text = String(message);
      if (text.startsWith(EVENT)) onEvent(...JSON.parse(text.slice(EVENT.length)));
      else if (text.startsWith('40')) connected({ socket, emit });
      else if (text.startsWith('0')) socket.send('40/table,');
      else if (text === '2') socket.send('3');
    });
  });
}

export async function boardgameIo({ onDisk }) {
  const script = new URL('./boardgame-io-server.mjs', import.meta.url);
  const server = await launch(script, (port, data) => (onDisk ? [port, data] : [port]));

  async function openTable() {
    const { matchID } = await server.post('/games/table/create', { numPlayers: SEATS });
    const arrived = arrivals();
    const seats = [];
    while (seats.length < SEATS) {
      const playerID = String(seats.length);
      const { playerCredentials: credentials } = await server.post(`/games/table/${matchID}/join`, {
        playerID,
        playerName: 'Player',
      });
      const line = await connect(server, (event) => (event === 'update' || event === 'sync') && arrived.count());
      seats.push({ playerID, credentials, ...line });
    }
    const synced = arrived.expect();
    for (const { emit, playerID, credentials } of seats) emit('sync', matchID, playerID, credentials, SEATS);
    await synced;

    let stateId = 0;
    return {
      roll() {
        const { emit, playerID, credentials } = seats[stateId % SEATS];
        const move = { type: 'MAKE_MOVE', payload: { type: 'roll', args: [], playerID, credentials } };
        emit('update', move, stateId++, matchID, playerID);
        return arrived.expect();
      },
      close: () => seats.map(({ socket }) => socket.terminate()),
    };
  }

  return { ...server, openTable };
}
