import { expect, test } from 'vitest';
import { openParty } from '../../../test/support/party.js';

test('a newcomer who takes a name that is in use gets a number', async () => {
  const { sit } = await openParty();
  expect((await sit(' one ')).view().me.name).toBe('one 2');
});

test('removing a seat closes its connection, keeps its posts and frees its character', async () => {
  const { gm, one, two, pip } = await openParty();
  await one.act('post', { text: 'Farewell.' });
  const pushes = one.listen();
  await gm.act('seat.remove', { seat: one.id });
  expect(pushes).toEqual(['closed']);
  expect(await one.refused('post', { text: 'Boo' })).toMatchObject({ code: 'no-seat' });
  expect(await two.knows()).toContain('Farewell.');
  expect(two.sheet(pip).seat).toBeNull();
});

test('a co-GM reads everything, and a table always keeps one GM', async () => {
  const { gm, one, two } = await openParty();
  await gm.act('note.set', { text: 'The butler did it.' });
  expect(await gm.refused('seat.update', { gm: false })).toMatchObject({ code: 'last-gm' });
  expect(await gm.refused('seat.remove', { seat: gm.id })).toMatchObject({ code: 'last-gm' });
  await one.refused('seat.update', { gm: true });
  await one.refused('seat.update', { seat: two.id, away: true });

  const pushes = one.listen();
  await gm.act('seat.update', { seat: one.id, gm: true });
  expect(pushes[0].stale).toEqual(['view', 'feed', 'content']);
  expect(await one.knows()).toContain('butler');
});

test('a player claims one prepared character, and more only if the GM allows it', async () => {
  const { gm, one, sit } = await openParty();
  const { character } = await gm.act('character.create', { name: 'Tam', background: 'Smith', languages: [] });
  expect(await one.refused('character.claim', { character })).toMatchObject({ code: 'enough-characters' });
  await gm.act('settings.change', { charactersPerPlayer: 2 });
  await one.act('character.claim', { character });
  expect(await (await sit('Three')).refused('character.claim', { character })).toMatchObject({
    code: 'already-claimed',
  });
});

test('players see each other’s sheets, except for private notes', async () => {
  const { gm, one, two, pip } = await openParty();
  await one.act('note.set', { character: pip, text: 'I am the spy.' });
  expect(two.sheet(pip)).toMatchObject({ background: 'Sailor', hitPoints: 6 });
  expect(await two.knows()).not.toContain('spy');
  expect(gm.sheet(pip).notes).toBe('I am the spy.');
});
