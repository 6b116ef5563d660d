import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { testFolder, testStore } from '../../../test/support/databases.js';
import { openParty } from '../../../test/support/party.js';
import { rejectionOf } from '../../../test/support/refusals.js';
import { seatAt } from '../../../test/support/table.js';
import { exported, imported, PIXEL, rewritten } from '../../../test/support/transfer.js';
import { Refused } from '../../common/refusal.ts';
import { DatabaseSync } from '../../store/engines/node-sqlite.ts';
import { databaseFile } from '../../store/engines/sqlite.ts';
import { takenSeats } from '../../table/seats/seat.ts';
import { importCampaign } from './import.ts';

async function anExport() {
  const { store, campaign, gm, one, pip } = await openParty();
  await one.act('post', { text: 'Café [b]time[/b], [[2d6]] [language=Elvish]friends[/language].', as: pip });
  await one.act('item.add', { character: pip, name: 'Rope', die: 6 });
  await gm.act('call', { characters: [pip], check: { difficulty: 12 } });
  await gm.act('handout.create', { title: 'A note', text: 'Meet me at dawn.' });
  await one.act('check', { character: pip, difficulty: 10 });
  await store.pictures.add(campaign.id, { id: 'map', type: 'image/png', bytes: PIXEL });
  return exported(store, campaign.id);
}

function rowsIn(data) {
  const database = new DatabaseSync(databaseFile(data));
  const counts = ['campaigns', 'entries', 'pictures'].map(
    (table) => database.prepare(`select * from ${table}`).all().length,
  );
  database.close();
  return counts;
}

const withHeader = (fields) => (file) => rewritten(file, ([header, ...rest]) => [{ ...header, ...fields }, ...rest]);
const withEach = (change) => (file) => rewritten(file, (lines) => lines.flatMap(change));

test.each([
  ['empty', 'not-an-export', () => ''],
  ['a pack', 'not-an-export', () => 'game: story-d20\nname: Noir\n'],
  ['other JSON', 'not-an-export', () => '{"name":"Pip"}\n'],
  ['zipped', 'not-an-export', (file) => gzipSync(file)],
  ['one endless line', 'not-an-export', () => 'x'.repeat(17 * 2 ** 20)],
  ['from a newer version', 'newer-export', withHeader({ version: 2, actions: 'counted another way' })],
  ['of an unknown game', 'unknown-game', withHeader({ game: 'constructor' })],
  ['cut inside a line', 'cut-off-export', (file) => file.slice(0, -100)],
  ['cut between lines', 'cut-off-export', (file) => file.slice(0, file.lastIndexOf('{'))],
  ['altered by one letter', 'damaged-export', (file) => file.replace('dawn', 'dusk')],
  ['short of a line', 'damaged-export', (file) => file.split('\n').toSpliced(3, 1).join('\n')],
  ['two exports in one', 'damaged-export', (file) => file + file],
  ['without a GM', 'damaged-export', withEach((line) => (line.value?.gm ? [] : line))],
  ['repeating its entries', 'damaged-export', withEach((line) => (line.type === 'entry' ? [line, line] : line))],
  ['ahead of its own last action', 'damaged-export', withHeader({ actions: 1 })],
  ['crammed into one line', 'export-too-large', withHeader({ more: Array(300_000).fill({}) })],
  [
    'crammed with records',
    'export-too-large',
    withEach((line) => (line.kind && line.kind !== 'content' ? { ...line, more: Array(200_000).fill(0) } : line)),
  ],
  ['nested without end', 'export-too-large', withHeader({ more: JSON.parse('['.repeat(500) + ']'.repeat(500)) })],
  ['holding a page as a picture', 'damaged-export', withEach((line) => ({ ...line, mediaType: 'text/html' }))],
])('a file that is %s is refused as %s, and leaves nothing', async (_, code, damage) => {
  const data = testFolder();
  const refusal = await rejectionOf(imported(await testStore({ data }), damage(await anExport())));
  expect(refusal.code).toBe(code);
  expect(rowsIn(data)).toEqual([0, 0, 0]);
});

test.each([
  ['Windows line ends and a byte-order mark', (file) => `\uFEFF${file.replaceAll('\n', '\r\n')}`],
  ['blank lines', (file) => `\n${file.replaceAll('\n', '\n\n')}`],
  ['no last line feed', (file) => file.trimEnd()],
])('a file with %s reads like a clean one', async (_, resave) => {
  const [store, file] = [await testStore(), await anExport()];
  expect(await exported(store, (await imported(store, resave(file))).id)).toBe(file);
});

test('nothing finds a campaign while it arrives, and what a crash leaves is pruned', async () => {
  const data = testFolder();
  const store = await testStore({ data });
  const upload = new Readable({ read() {} });
  upload.push((await anExport()).slice(0, -100));
  const arriving = rejectionOf(importCampaign(store, upload, 'invite'));
  await expect.poll(() => rowsIn(data)[0]).toBe(1);
  expect([await store.campaigns.list(), await store.campaigns.byInvite('invite')]).toEqual([[], undefined]);

  await store.arrivals.prune(Date.now());
  expect(rowsIn(data)[0]).toBe(1);
  await store.arrivals.prune(Date.now() + 25 * 3_600_000);
  expect(rowsIn(data)).toEqual([0, 0, 0]);
  upload.push(null);
  expect((await arriving).code).toBe('cut-off-export');
});

function onlyRefused(error) {
  if (!(error instanceof Refused)) throw error;
}

/** Every place in a JSON value, as its holder and its key there. */
function placesIn(holder) {
  return Object.entries(holder).flatMap(([key, value]) => [
    [holder, key],
    ...(value instanceof Object ? placesIn(value) : []),
  ]);
}

test('with one of the table’s own values spoilt, and a checksum to fit, a file is refused or can be played', async () => {
  const [store, file] = [await testStore(), await anExport()];
  const rubbish = fc.constantFrom(undefined, null, -1, 1e300, '', 'x', [], {}, [null], true);
  await fc.assert(
    fc.asyncProperty(fc.noBias(fc.nat()), rubbish, async (pick, value) => {
      const spoilt = rewritten(file, (lines) => {
        const places = lines.filter(({ kind }) => kind !== 'content' && kind !== 'sheet').flatMap(placesIn);
        const [holder, key] = places[pick % places.length];
        holder[key] = value;
        return lines;
      });
      const campaign = await imported(store, spoilt).catch(onlyRefused);
      for (const { id } of campaign ? takenSeats(campaign.records) : []) {
        const seat = seatAt(campaign, id);
        const { characters, prompts } = seat.view();
        const [character, target] = characters.map(({ id }) => id);
        await seat.act('prompt.answer', { prompt: prompts[0]?.id }).catch(onlyRefused);
        await seat.act('attack', { character, target, post: { text: 'Still here.' } }).catch(onlyRefused);
        expect(await seat.knows()).toContain('characters');
      }
    }),
    { numRuns: 150 },
  );
});
