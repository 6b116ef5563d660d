import { createRequire } from 'node:module';

const { FlatFile, Server } = createRequire(import.meta.url)('boardgame.io/server');
const [port, dir] = process.argv.slice(2);

// The least that a shared roll can be: only the last is in the state, and there is no undo to keep.
const game = {
  name: 'table',
  disableUndo: true,
  setup: () => ({ last: null }),
  turn: { activePlayers: { all: null } },
  moves: {
    roll({ G, random, playerID }) {
      const faces = random.Die(10, 2);
      G.last = { playerID, faces, total: faces[0] + faces[1] + 5 };
    },
  },
};

const db = dir ? new FlatFile({ dir }) : undefined;
await Server({ games: [game], origins: [], db }).run({
  port: { port, host: '127.0.0.1' },
});
// Every two minutes its store looks for expired files, and crashes if it meets one that is half written.
db?.games.stopExpiredKeysInterval();
