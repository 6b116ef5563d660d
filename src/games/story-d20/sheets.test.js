import { describe, expect, test } from 'vitest';
import { latestCard, storyParty } from '../../../test/support/story-d20.js';
import { openTable } from '../../../test/support/table.js';
import { EFFECT_KINDS } from '../../rules/story-d20/sheet.ts';

const todos = (gm) => gm.view().prompts.map(({ text }) => text);

describe('a check', () => {
  test('S5: shows the case for proficiency on its card, and the GM has the last word', async () => {
    const { gm, one, aldric } = await storyParty();
    const made = { proficiency: 'Years at sea', advantage: ['a chart'], disadvantage: ['fog'], difficulty: 15 };
    const { id } = await gm.action('check', { character: aldric, ...made, dice: [12] });
    expect(await latestCard(one)).toEqual([
      'Aldric makes a check [16]',
      'Success against 15',
      'Proficiency: Years at sea',
      'Advantage (a chart) and disadvantage (fog) cancel, so one die is rolled',
    ]);
    expect(await gm.act('amend', { action: id, changes: { proficiency: null } })).toEqual({
      total: 12,
      success: false,
    });
  });

  test('SR2: leaves its reason on the sheet for its own player, unless the GM rolled it in secret', async () => {
    const { gm, one, two, aldric } = await storyParty();
    await one.act('check', { character: aldric, proficiency: 'Years at sea' });
    await gm.act('check', { character: aldric, proficiency: 'Knows poison', secret: true });
    expect(one.sheet(aldric).habits.reasons).toEqual(['Years at sea']);
    expect(two.sheet(aldric).habits).toBeUndefined();
  });

  test('S16: settles whether a character has some everyday thing, and fills no slot', async () => {
    const { gm, one, aldric } = await storyParty();
    await gm.act('check', { character: aldric, about: 'Do I have a candle?', difficulty: 10, dice: [10] });
    expect(await latestCard(one)).toEqual(['Aldric makes a check: Do I have a candle? [10]', 'Success against 10']);
    expect(one.sheet(aldric).items).toEqual([]);
  });

  test('keeps a hidden difficulty from its player', async () => {
    const { gm, one, aldric } = await storyParty();
    await gm.act('call', { characters: [aldric], check: { difficulty: 777 }, hideDifficulty: true });
    await one.act('prompt.answer', { prompt: one.view().prompts[0].id, choices: { effects: ['Sword'] } });
    expect(await latestCard(one)).toContain('Failure');
    expect(await one.knows()).not.toMatch(/against/);
  });
});

describe('features', () => {
  test('S11: the starter pack has twenty, which between them show every kind of effect', async () => {
    const { features } = (await openTable('story-d20')).one.reading().content().entries;
    expect(features).toHaveLength(20);
    expect(new Set(features.flatMap(({ effects }) => effects.map(({ kind }) => kind)))).toEqual(new Set(EFFECT_KINDS));
  });

  test('S12: a permission goes straight into the story, and nobody is asked', async () => {
    const { gm, one, two, aldric } = await storyParty();
    await one.act('effect.invoke', { character: aldric, effect: 'Name Your Foe' });
    expect((await latestCard(two))[0]).toBe('Aldric invokes Name Your Foe');
    expect(gm.view().prompts).toEqual([]);
  });

  test('SR11: what a player writes counts at once, and the GM gets a to-do if it carries numbers', async () => {
    const { gm, sit, create } = await storyParty();
    const three = await sit('Three');
    const tough = { name: 'Oaken', effects: [{ name: 'Bark', kind: 'hitPoints', amount: 4 }] };
    const fen = await create(three, 'Fen', { features: [tough, { name: 'Odd', description: 'Very.' }] });
    await three.act('item.add', { character: fen, name: 'Acorn' });
    await three.act('item.add', { character: fen, name: 'sword' });
    await three.act('item.add', { character: fen, name: 'Club', damage: '3d12' });
    expect(three.sheet(fen)).toMatchObject({ hitPoints: 10, items: [{}, { damage: '1d8' }, { damage: '3d12' }] });
    expect(todos(gm)).toEqual([
      expect.stringMatching(/Fen.*in Oaken \(Bark: \+4 hit points\)\./),
      expect.stringMatching(/Club \(3d12/),
    ]);
  });

  test.each([
    [{ kind: 'bonus' }, 'needs an amount'],
    [{ kind: 'skill', amount: 2 }, 'takes no amount'],
    [{ kind: 'permission', dice: 'd6' }, 'cannot have dice'],
    [{ kind: 'damage', dice: 'lots' }, 'Write a roll as in'],
  ])('SR8: an effect such as %o is refused', async (effect, sentence) => {
    const { gm, aldric } = await storyParty();
    const feature = { name: 'Odd', effects: [{ name: 'Thing', ...effect }] };
    expect((await gm.refused('feature.add', { character: aldric, feature })).detail).toMatch(sentence);
  });

  test('the GM can rewrite one and take one away, and hit points follow', async () => {
    const { gm, aldric } = await storyParty();
    await gm.act('feature.add', { character: aldric, feature: "giant's blood" });
    const feature = { name: 'Tall', effects: [{ name: 'Big-Boned', kind: 'hitPoints', amount: 1 }] };
    await gm.act('feature.add', { character: aldric, feature, replaces: "Giant's Blood" });
    expect(gm.sheet(aldric)).toMatchObject({ hitPoints: 7, features: [{}, { name: 'Tall' }] });
    await gm.act('feature.remove', { character: aldric, feature: 'Tall' });
    expect(gm.sheet(aldric).hitPoints).toBe(6);
  });
});

describe('items', () => {
  test('SR10: the die goes with an item when it changes hands, and so does what a refill restores', async () => {
    const { gm, one, two, aldric, mira } = await storyParty();
    const { item } = await one.act('item.add', { character: aldric, name: 'Torches' });
    await gm.act('item.use', { character: aldric, item, dice: [1] });
    await one.act('item.give', { character: aldric, item, to: mira });
    expect([one.sheet(aldric).items, one.sheet(mira).items]).toMatchObject([[], [{ die: 4 }]]);
    await two.act('item.refill', { character: mira, item });
    expect(two.sheet(mira).items[0].die).toBe(6);
  });

  test('undo brings a destroyed item back', async () => {
    const { gm, aldric } = await storyParty();
    const { item } = await gm.act('item.add', { character: aldric, name: 'Flask', die: 4 });
    const { id, result } = await gm.action('item.use', { character: aldric, item, dice: [1] });
    expect([result.destroyed, gm.sheet(aldric).items]).toEqual([true, []]);
    await gm.act('undo', { action: id });
    expect(gm.sheet(aldric).items).toMatchObject([{ id: item, die: 4 }]);
  });

  test('S15: an encumbered character is given nothing more, unless the GM overrides it', async () => {
    const { gm, one, aldric, mira } = await storyParty();
    await gm.act('character.adjust', { character: mira, maxItems: 0 });
    const { item } = await one.act('item.add', { character: aldric, name: 'Anvil' });
    expect(await one.refused('item.give', { character: aldric, item, to: mira })).toMatchObject({ code: 'encumbered' });
    await gm.act('item.give', { character: aldric, item, to: mira, override: true });
    expect((await latestCard(one)).at(-1)).toMatch('The GM overrode');
  });
});

describe('the GM', () => {
  test('edits any number in plain sight, and a rest restores the party', async () => {
    const { gm, one, aldric } = await storyParty();
    await gm.act('character.adjust', { character: aldric, maxHitPoints: 9, hitPoints: 2 });
    expect(await latestCard(one)).toEqual([
      'The GM edits Aldric’s sheet',
      'Hit points: 6 → 2',
      'Maximum hit points: 6 → 9',
    ]);
    await gm.act('rest');
    expect(one.sheet(aldric).hitPoints).toBe(9);
  });

  test('changes the starting numbers without rewriting a sheet', async () => {
    const { gm, aldric, create } = await storyParty();
    await gm.act('settings.change', { numbers: { proficiency: 2, defaultDamage: '1' } });
    const fen = await create(gm, 'Fen');
    expect([gm.sheet(aldric).proficiency, gm.sheet(fen).proficiency]).toEqual([4, 2]);
    await gm.act('attack', { character: aldric, target: fen, dice: [20, 1] });
    expect(gm.sheet(fen).hitPoints).toBe(5);
  });

  test('moves any character to another campaign unchanged', async () => {
    const [{ gm: from }, { gm: to }] = [await openTable('story-d20', { sample: true }), await openTable('story-d20')];
    const [aldric] = from.view().characters;
    await from.act('item.use', { character: aldric.id, item: aldric.defence.item, dice: [1] });
    await from.act('damage', { character: aldric.id, amount: 2 });
    for (const { id } of from.view().characters) {
      const file = from.reading().characterFile(id);
      const { character } = await to.act('character.import', { file });
      expect(to.reading().characterFile(character)).toEqual(file);
    }
  });
});
