import { expect, test } from 'vitest';
import { openParty } from '../../test/support/party.js';
import { rejectionOf } from '../../test/support/refusals.js';

const idsOf = (entries) => entries.map(({ id }) => id);

test('pages are full and have no gaps, however many secrets lie between', async () => {
  const { gm, two } = await openParty();
  const open = [];
  for (let count = 0; count < 5; count++) {
    open.unshift((await gm.action('post', { text: `Chapter ${count}` })).id);
    for (let secrets = 0; secrets < 4; secrets++) await gm.act('roll', { notation: '1d6', secret: true });
  }
  expect(idsOf(await two.feed({ limit: 2 }))).toEqual(open.slice(0, 2));
  expect(idsOf(await two.feed({ limit: 2, before: open[1] }))).toEqual(open.slice(2, 4));
  expect(idsOf(await two.feed({ limit: 2, after: open[4] }))).toEqual(open.slice(2, 4));

  const { id: secret } = await gm.latest();
  expect(await rejectionOf(two.feed({ before: secret }))).toEqual(await rejectionOf(two.feed({ before: 'nothing' })));
});

test('search finds only what the seat may read, in any case and without accents', async () => {
  const { gm, one, two } = await openParty();
  const { id } = await gm.action('post', { text: 'The Café is 100% calm. [private=Pip]A tripwire![/private]' });
  expect(idsOf(await two.feed({ search: 'CALM cafe' }))).toEqual([id]);
  expect(idsOf(await one.feed({ search: 'tripwire' }))).toEqual([id]);
  for (const search of ['tripwire', 'calm tripwire', 'c_lm', '$']) expect(await two.feed({ search })).toEqual([]);
});

test('search tells nothing of foreign words, or of where a secret was taken out', async () => {
  const { gm, two } = await openParty();
  const { id } = await gm.action('post', { text: 'The door is shut[private=Pip] but unlocked[/private].' });
  expect(idsOf(await two.feed({ search: 'shut.' }))).toEqual([id]);
  const { id: foreign } = await gm.action('post', { text: '[language=Elvish]abcdfghijlmnoqstuvwxyz[/language]' });
  for (const search of 'aiolnst') expect(idsOf(await two.feed({ search }))).not.toContain(foreign);
});

test('unread counts leave out one’s own entries and others’ secrets', async () => {
  const { gm, two } = await openParty();
  const { id: lastRead } = await two.latest();
  await two.reading().feed.markRead(lastRead);
  const { id: firstUnread } = await gm.action('post', { text: 'News' });
  await gm.act('post', { text: '/w Pip Psst' });
  await two.act('post', { text: 'Mine' });
  expect(await two.reading().feed.unread()).toEqual([
    { scene: 'main', count: 1, lastRead, firstUnread },
    { scene: 'talk', count: 0, lastRead: null, firstUnread: null },
  ]);
});
