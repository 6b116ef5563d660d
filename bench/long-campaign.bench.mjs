// A campaign of 100,000 entries beside one of 100, through the HTTP API of a server with a 256 MB heap, on SQLite.
import { randomUUID } from 'node:crypto';
import { ROOT } from '../scripts/run.mjs';
import { HOST_KEY } from '../test/support/client.js';
import { removeFolder, scratchFolder } from '../test/support/scratch.js';
import { spawnServer } from '../test/support/server.js';
import { rewritten } from '../test/support/transfer.js';
import { figure, median, printGoal, printTable } from './report.mjs';

const [SHORT, LONG] = [100, Number(process.env.ENTRIES ?? 100_000)];
const GOAL = 1.5;
const PAGE = 40;
const WORDS = 'the lantern swings as we cross a rotten bridge toward her tower and nobody dares speak of dragons'.split(
  ' ',
);

const data = scratchFolder();
const start = () => spawnServer({ data, command: `${ROOT}dist/cli/main.js`, node: ['--max-old-space-size=256'] });
let server = await start();

async function timed(work) {
  const began = performance.now();
  const value = await work();
  return { value, ms: performance.now() - began };
}

/** The export of real play: posts of 20 to 120 words and checks, with a quiet scene and one that the player is not in. */
async function playSome() {
  const { gm, one, two } = await server.openTable('story-d20');
  const { character } = await one.act('character.create', { name: 'Pip', background: 'Sailor', languages: ['Common'] });
  const quiet = (await gm.act('scene.create', { title: 'Prologue' })).scene;
  const apart = (await gm.act('scene.create', { title: 'Apart', seats: [two.id] })).scene;
  await gm.act('post', { scene: quiet, text: 'A basilisk sleeps.' });
  for (let count = 0; count < SHORT; count++) {
    const text = Array.from({ length: 20 + count }, (_, at) => WORDS[(at * 7 + count) % WORDS.length]).join(' ');
    if (count % 2) await one.act('check', { character, difficulty: 12 });
    else await gm.act('post', { text, scene: count % 10 ? 'main' : apart });
  }
  return { file: (await gm.get('/export')).text, player: one.id, character, quiet };
}

/** The same play, with its latest entries repeated or cut to make `count` in all. */
function stretched(file, count) {
  return rewritten(file, ([header, ...lines]) => {
    const played = lines.filter(({ type }) => type === 'entry');
    const [opening, round] = [played.slice(0, -SHORT), played.slice(-SHORT)];
    const more = Array.from({ length: count - opening.length }, (_, at) => {
      const line = round[at % SHORT];
      return { ...line, seq: header.actions + at + 1, entry: { ...line.entry, id: randomUUID() } };
    });
    const counts = { actions: header.actions + count, entries: count };
    return [{ ...header, ...counts }, ...lines.filter(({ type }) => type !== 'entry'), ...opening, ...more];
  });
}

async function bringIn(played, count) {
  const body = Buffer.from(stretched(played.file, count));
  const options = { token: HOST_KEY, body, headers: { 'content-type': 'application/x-ndjson' } };
  const { value, ms: importMs } = await timed(() => server.request('POST', '/api/campaigns/import', options));
  if (!value.ok) throw new Error(value.text);
  const gm = server.seatAt(value.json);
  const { value: file, ms: exportMs } = await timed(() => gm.get('/export'));
  const ids = Array.from(file.text.matchAll(/"entry":\{"id":"([^"]+)","scene":"main"/g), ([, id]) => id);
  const { key } = (await gm.request('POST', '/links', { body: { seat: played.player } })).json;
  return { credentials: { campaign: gm.campaign, token: key }, ids, bytes: body.length, importMs, exportMs };
}

async function read(seat, ...paths) {
  for (const { ok, text } of await Promise.all(paths.map((path) => seat.get(path)))) if (!ok) throw new Error(text);
}

const open = (seat) => read(seat, '', '/content', '/unread', `/feed?scene=main&limit=${PAGE}`);
/** Some place with a full page before it, and another each time. */
const somewhere = ({ ids }, run) => ids[PAGE + ((run * 7919) % (ids.length - PAGE))];

/** Median milliseconds for each campaign, taking turns so that both meet the same weather. */
async function compare(campaigns, runs, task, prepare) {
  const times = campaigns.map(() => []);
  for (let run = 0; run < runs; run++) {
    await prepare?.();
    for (const at of run % 2 ? [0, 1] : [1, 0]) {
      times[at].push((await timed(() => task(server.seatAt(campaigns[at].credentials), campaigns[at], run))).ms);
    }
  }
  return times.map(median);
}

try {
  const played = await playSome();
  const [warmUp, ...both] = [await bringIn(played, SHORT), await bringIn(played, SHORT), await bringIn(played, LONG)];
  async function restart() {
    await server.stop();
    server = await start();
    await open(server.seatAt(warmUp.credentials));
  }
  const feed = (query) => (seat) => read(seat, `/feed?limit=${PAGE}&${query}`);
  const goals = {
    'open, after a restart': await compare(both, 9, open, restart),
    'open again': await compare(both, 200, open),
    'page anywhere': await compare(both, 300, (seat, campaign, run) =>
      feed(`before=${somewhere(campaign, run)}`)(seat),
    ),
    'page a quiet scene': await compare(both, 300, feed(`scene=${played.quiet}`)),
  };
  const searches = {
    'search, common word': await compare(both, 50, feed('search=lantern')),
    'search, rare word': await compare(both, 20, feed('search=basilisk')),
    'search, common and absent words': await compare(both, 5, feed('search=lantern+orc')),
  };
  goals['take an action'] = await compare(both, 300, (seat) => seat.act('check', { character: played.character }));

  printTable('A long campaign: median milliseconds', [
    ['', `${SHORT} entries`, `${LONG.toLocaleString('en')} entries`, 'Ratio'],
    ...Object.entries({ ...goals, ...searches }).map(([name, [short, long]]) => [
      name,
      ...[short, long, long / short].map(figure),
    ]),
  ]);
  const worst = Math.max(...Object.values(goals).map(([short, long]) => long / short));
  printGoal(`open, page and act within ${GOAL}x`, `${figure(worst)}x at worst`, worst <= GOAL);
  const { bytes, importMs, exportMs } = both[1];
  console.log(
    `Its export of ${figure(bytes / 1e6)} MB takes ${figure(exportMs / 1000)} s, and ${figure(importMs / 1000)} s to import.`,
  );
} finally {
  await server.stop();
  removeFolder(data);
}
