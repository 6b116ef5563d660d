// A campaign of 100,000 entries beside one of 100: opening it, paging through it and acting in it should cost the same.
import { entryChange } from '../dist/campaigns/change.js';
import { newId } from '../dist/campaigns/ids.js';
import { Campaigns } from '../dist/campaigns/index.js';
import { Hosting } from '../dist/server/hosting.js';
import { openStore } from '../dist/store/index.js';
import { clientOf } from '../test/support/client.js';
import { figure, median, printGoal, printTable, timed } from './report.mjs';
import { dracones } from './servers/dracones.mjs';

const [SIZES, REPEATS, GOAL] = [[100, 100_000], 200, 1.5];
const PAGE = 'limit=40';

const server = await dracones();
const store = await openStore({ data: server.data });

/** Plays a hundred posts and rolls at the sample table. */
async function playEvening() {
  const wanted = { name: 'Years', game: 'here-be-dragons', gm: 'Keeper', sample: true };
  const campaigns = new Campaigns(store);
  const { campaign, seat } = await campaigns.create(wanted, newId());
  await campaigns.join(campaign, 'Reader');
  for (let count = 0; count < 50; count++) {
    await campaign.act(seat, { type: 'post', text: `Rain on the window, ${count} days running. `.repeat(8) });
    await campaign.act(seat, { type: 'roll', notation: '2d10!+5' });
  }
  const { records, version } = await store.campaigns.load(campaign.id);
  return { records, version, entries: await store.entries.page({ campaign: campaign.id, limit: 100 }) };
}

/** A campaign in which that evening was played again and again, stored as an import would store it. */
async function campaignOf(size, { records, version, entries }) {
  const id = newId();
  await store.arrivals.begin({ id, game: 'here-be-dragons', invite: newId() });
  const feed = Array.from({ length: size }, (_, index) =>
    entryChange({ ...entries[index % 100].data, id: newId() }, index + 1),
  );
  await store.arrivals.addEntries(id, feed);
  await store.arrivals.complete(id, { version: version + size, records, marks: [] });
  const seat = clientOf(server.origin).seatAt(await new Hosting(store).recover(id, { seat: 'Reader' }));
  return { seat, middle: feed[size / 2].id };
}

async function read(seat, tail) {
  const { ok, text } = await seat.get(tail);
  if (!ok) throw new Error(text);
}

const TASKS = {
  'Load its records': ({ seat }) => store.campaigns.load(seat.campaign),
  'Open: view, content, unread, first page': ({ seat }) =>
    Promise.all(['', '/content', '/unread', `/feed?scene=main&${PAGE}`].map((tail) => read(seat, tail))),
  'A page from the middle': ({ seat, middle }) => read(seat, `/feed?scene=main&before=${middle}&${PAGE}`),
  'An action': ({ seat }) => seat.act('roll', { notation: '2d10!+5' }),
};

/** The sizes take turns, so that a busy moment on the machine falls on both alike. */
async function mediansOf(task, repeats) {
  const times = tables.map(() => []);
  for (let count = 0; count < repeats; count++) {
    for (const [index, table] of tables.entries()) times[index].push(await timed(() => task(table)));
  }
  return times.map(median);
}

const evening = await playEvening();
const tables = [];
for (const size of SIZES) tables.push(await campaignOf(size, evening));

const search = await mediansOf(({ seat }) => read(seat, '/feed?search=nowhere'), 9);
const results = [];
for (const [name, task] of Object.entries(TASKS)) results.push([name, ...(await mediansOf(task, REPEATS))]);
await store.close();
await server.stop();

printTable('A long campaign beside a short one, as a player reads it (medians)', [
  ['', ...SIZES.map((size) => `${figure(size)} entries`), 'Ratio'],
  ...[...results, ['A search that finds nothing (no goal)', ...search]].map(([name, short, long]) => [
    name,
    `${figure(short)} ms`,
    `${figure(long)} ms`,
    `${figure(long / short)}x`,
  ]),
]);
const worst = Math.max(...results.map(([, short, long]) => long / short));
printGoal(`within ${GOAL}x`, `${figure(worst)}x at worst`, worst <= GOAL);
