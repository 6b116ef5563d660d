import { describe, expect, test } from 'vitest';
import { cardText, openParty } from '../../../test/support/party.js';
import { plainText } from './passage-view.ts';

const words = async (seat) => plainText((await seat.latest()).post.passages);

describe('private passages', () => {
  test('reach the seats and characters named, the author and the GM, and leave no gap for others', async () => {
    const { gm, one, two, sit } = await openParty();
    const three = await sit('Three');
    await three.act('post', { text: 'All is calm. [private=pip]A tripwire![/private] Move on.' });
    for (const seat of [gm, one, three]) expect(await words(seat)).toContain('tripwire');
    expect((await two.latest()).post.passages).toEqual([{ kind: 'text', text: 'All is calm. Move on.' }]);
    expect((await gm.latest()).post.passages[1].readers).toEqual([one.id, three.id]);
  });

  test('follow a character to a new seat', async () => {
    const { gm, one, two, pip } = await openParty();
    await gm.act('post', { text: '[private=Pip]A tripwire![/private]' });
    await gm.act('character.assign', { character: pip, seat: two.id });
    expect(await two.knows()).toContain('tripwire');
    expect(await one.knows()).not.toContain('tripwire');
  });

  test('addressed to nobody, to an unknown name or to a shared name refuse the post', async () => {
    const { gm, two, mira } = await openParty();
    expect(await gm.refused('post', { text: '[private=]x[/private]' })).toMatchObject({ code: 'no-addressee' });
    expect((await gm.refused('post', { text: '[private=Pipp]x[/private]' })).detail).toContain('Did you mean “Pip”?');
    await two.act('character.update', { character: mira, name: 'One' });
    expect(await gm.refused('post', { text: '[private=One]x[/private]' })).toMatchObject({
      code: 'ambiguous-addressee',
    });
  });

  test('cannot be used to test for a hidden NPC’s name', async () => {
    const { gm, one } = await openParty();
    const ask = () => one.refused('post', { text: '[private=Lurker]x[/private]' });
    const before = await ask();
    await gm.act('npc.create', { name: 'Lurker', hidden: true });
    expect(await ask()).toEqual(before);
  });

  test('can be revealed by the GM, but not by a reader', async () => {
    const { gm, one, two } = await openParty();
    const { id: entry } = await gm.action('post', { text: '[private=Pip]A tripwire![/private]' });
    const passage = (await one.latest()).post.passages[0].id;
    await one.refused('passage.reveal', { entry, passage });
    const pushes = two.listen();
    await gm.act('passage.reveal', { entry, passage });
    expect(JSON.stringify(pushes)).toContain('tripwire');
  });

  test('stay private in a quote', async () => {
    const { gm, one, two } = await openParty();
    const { id } = await gm.action('post', { text: 'Calm. [private=Pip]A tripwire![/private]' });
    await one.act('post', { text: 'Is it?', quote: id });
    expect(plainText((await one.latest()).post.quote.post.passages)).toContain('tripwire');
    expect(plainText((await two.latest()).post.quote.post.passages)).toBe('Calm.');
  });
});

describe('commands from other tables', () => {
  test('/r rolls, and /gmr rolls in secret', async () => {
    const { gm, one, two } = await openParty();
    expect(await gm.act('post', { text: '/r 2d6+1', dice: [3, 4] })).toEqual({ total: 8 });
    await one.act('post', { text: '/gmr 1d20 # lying' });
    expect(cardText(await gm.latest())).toBe('One rolls 1d20: lying');
    expect(await two.knows()).not.toContain('lying');
  });

  test.each(['/w Mary Ann psst', '/whisper "mary ann" psst', '/w Mary Ann: psst'])('%s whispers', async (text) => {
    const { one, two, sit } = await openParty();
    const [mary, maryAnn] = [await sit('Mary'), await sit('Mary Ann')];
    await one.act('post', { text });
    expect(await words(maryAnn)).toBe('psst');
    for (const outsider of [two, mary]) expect(await outsider.knows()).not.toContain('psst');
  });

  test.each(['/wisper Pip psst', 'Hello.\n/w Pip psst', '/w Nobody psst', '/w', '\\w Pip psst'])(
    '%j is refused',
    async (text) => {
      const { gm } = await openParty();
      expect(await gm.refused('post', { text })).toMatchObject({ field: 'text' });
    },
  );

  test('/me and /ooc set the voice', async () => {
    const { one, pip } = await openParty();
    await one.act('post', { text: '/me bows', as: pip });
    expect((await one.latest()).post).toMatchObject({
      voice: 'emote',
      speaker: { name: 'Pip' },
      passages: [{ text: 'bows' }],
    });
    await one.act('post', { text: '/ooc back in five' });
    expect((await one.latest()).post.voice).toBe('ooc');
  });

  test('a forum’s list becomes a Markdown one', async () => {
    const { gm } = await openParty();
    await gm.act('post', { text: 'Bring:[LIST]\n[*]rope\n[*]oil\n[/LIST]Go.' });
    expect(await words(gm)).toBe('Bring:\n\n- rope\n- oil\n\nGo.');
  });

  test('forum markup reads as meant', async () => {
    const { gm } = await openParty();
    const text =
      '[quote="Pip, post: 12, member: 4"][b]Run[/b][/quote][color=red]red[/color][dice=Axe]1d8[/dice][dice=1d4]Kick[/dice]';
    await gm.act('post', { text, dice: [7, 2] });
    expect((await gm.latest()).post.passages).toMatchObject([
      { style: 'quote', label: 'Pip', passages: [{ style: 'bold' }] },
      { text: 'redAxe: ' },
      { notation: '1d8', total: 7 },
      { text: 'Kick: ' },
      { notation: '1d4', total: 2 },
    ]);
  });
});

describe('editing', () => {
  test('changes the words, keeps the roll, and shows', async () => {
    const { one, two } = await openParty();
    const { id: entry } = await one.action('post', { text: 'I jmup [[100d100]]' });
    const [, roll] = (await two.latest()).post.passages;
    await one.act('post.edit', { entry, text: 'I jump [[100d100]]' });
    expect((await two.latest()).post).toMatchObject({ edited: true, passages: [{ text: 'I jump ' }, roll] });
    await two.refused('post.edit', { entry, text: 'Mine now [[100d100]]' });
  });

  test.each([
    ['[[1d20]]', 'No roll'],
    ['[[1d20]]', '[[1d20+5]]'],
    ['[[1d20]]', '[[1d20]] [[1d20]]'],
    ['[[1d20]]', '[private=Keeper][[1d20]][/private] Hidden now'],
    ['Calm [private=Pip]x[/private]', 'Calm x'],
    ['Calm [private=Pip]x[/private]', 'Calm [private=Pip;Mira]x[/private]'],
    ['/w Pip x', 'x'],
    ['/w Pip x', '[private=Pip]x[/private] and all'],
    ['/w Pip x', '[private=Pip]x[/private][private=Mira]x[/private]'],
  ])('cannot turn %j into %j', async (before, text) => {
    const { gm } = await openParty();
    const { id: entry } = await gm.action('post', { text: before });
    expect((await gm.refused('post.edit', { entry, text })).code).toMatch(/^(rolls|audience)-changed$/);
  });

  test('does not let in whoever has learned the language since', async () => {
    const { gm, two, mira } = await openParty();
    const { id: entry } = await gm.action('post', { text: '[language=Elvish]the feryman[/language]' });
    await gm.act('advance.grant', { character: mira });
    await two.act('advance', { character: mira, track: 'language', language: 'Elvish' });
    await gm.act('post.edit', { entry, text: '[language=Elvish]the ferryman[/language]' });
    expect(await two.knows()).not.toContain('ferryman');
  });

  test('a retraction removes the words for good, and leaves each roll with its readers', async () => {
    const { gm, one, two } = await openParty();
    const { id: entry } = await one.action('post', { text: 'Rude words [[1d6]] [private=GM]ruder [[1d8]][/private]' });
    await two.refused('post.retract', { entry });
    await gm.act('post.retract', { entry });
    expect((await two.latest()).post).toMatchObject({ retracted: true, passages: [{ notation: '1d6' }] });
    expect((await one.latest()).post.passages).toMatchObject([{ notation: '1d6' }, { notation: '1d8' }]);
    expect(await gm.feed({ search: 'rude' })).toEqual([]);
    await one.refused('post.edit', { entry, text: 'Back again [[1d6]]' });
  });
});

test('text and an action go in one entry, or neither does', async () => {
  const { one, two, pip } = await openParty();
  await one.act('check', { character: pip, post: { text: 'I leap.', as: pip } });
  expect(await two.latest()).toMatchObject({ post: { speaker: { name: 'Pip' } }, card: { type: 'check' } });
  const before = await two.knows();
  await one.refused('item.add', { character: pip, name: 'Rope', post: { text: '[private=Nobody]x[/private]' } });
  expect(await two.knows()).toBe(before);
});

test('a player speaks only as their own character', async () => {
  const { one, mira } = await openParty();
  expect(await one.refused('post', { text: 'Hi', as: mira })).toEqual(
    await one.refused('post', { text: 'Hi', as: 'nobody' }),
  );
});

test('a preview shows a post as another seat would read it, and saves and rolls nothing', async () => {
  const { gm, two } = await openParty();
  const before = await gm.knows();
  const { post } = await two.reading().preview(gm.id, { text: 'Roll [[1d6]] [private=Pip]quietly[/private]' });
  expect(plainText(post.passages)).toBe('Roll `[[1d6]]`');
  expect(await gm.knows()).toBe(before);
});
