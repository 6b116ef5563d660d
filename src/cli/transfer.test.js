import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { onBothDatabases, testFolder, testStore } from '../../test/support/databases.js';
import { commandAt, serveAt } from '../../test/support/processes.js';

onBothDatabases((newPlace) => {
  test('a campaign is exported by name and imported beside itself, while the table runs', async () => {
    const place = await newPlace();
    const server = await serveAt(place);
    const { gm } = await server.openTable('here-be-dragons', { sample: true });
    const file = join(place.data, 'map.jsonl');

    expect((await commandAt(place, 'export', 'the lost map', file)).status).toBe(0);
    expect(readFileSync(file, 'utf8')).toBe((await gm.get('/export')).text);
    const copy = JSON.parse((await commandAt(place, 'import', file, '--json')).stdout);
    expect(copy.campaign).not.toBe(gm.campaign);
    expect(await server.seatAt(copy).view()).toEqual(await gm.view());
    expect((await server.join(copy.invite, 'Three')).campaign).toBe(copy.campaign);
  });
});

test('mistakes get a sentence, and no file is made or overwritten', async () => {
  const place = { data: testFolder() };
  const [notes, fresh] = [join(place.data, 'notes.txt'), join(place.data, 'fresh.jsonl')];
  writeFileSync(notes, 'Buy dice');
  const refused = async (sentence, ...args) =>
    expect(await commandAt(place, ...args)).toMatchObject({ status: 1, stderr: expect.stringMatching(sentence) });

  await refused(/^There is no table in .*\n$/, 'export', 'Nowhere', fresh);
  expect(readdirSync(place.data)).toEqual(['notes.txt']);
  await testStore(place);
  await refused(/^There is no campaign “Nowhere”.*\n$/, 'export', 'Nowhere', fresh);
  await refused(/there already.*\n$/, 'export', 'Nowhere', notes);
  await refused(/^This file is not a campaign.*\n$/, 'import', notes);
  await refused(/^Cannot use .*fresh.jsonl: no such file.*\n$/, 'import', fresh);
  await refused(/is a folder.*\n$/, 'import', place.data);
  expect([existsSync(fresh), readFileSync(notes, 'utf8')]).toEqual([false, 'Buy dice']);
});
