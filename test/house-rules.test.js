import { describe, expect, test } from 'vitest';
import { GAMES, gameById } from '../src/games/index.ts';
import { campaignPack, previewPack } from '../src/table/content/campaign-packs.ts';
import { packJsonSchema } from '../src/table/content/pack.ts';
import { openTable } from './support/table.js';

const GAME = 'story-d20';
const game = gameById(GAME);
const pack = (lines) => `game: ${GAME}\nname: Mine\n${lines}`;
const names = (seat, section) =>
  seat
    .reading()
    .content()
    .entries[section].map(({ name }) => name);
const entryOf = (seat, section, name) =>
  seat
    .reading()
    .content()
    .entries[section].find((one) => one.name === name);
const drowned = { name: 'Drowned Once', effects: [{ name: 'Undertow', kind: 'bonus', amount: 2 }] };
const hero = (features = []) => ({ name: 'Pip', background: 'Diver', languages: [], features });

describe('content', () => {
  test('can be used as soon as it is added, and changing it leaves sheets alone', async () => {
    const { gm, one } = await openTable(GAME);
    await gm.act('content.add', { section: 'features', entry: drowned });
    const { character } = await one.act('character.create', hero(['drowned once']));
    await gm.act('content.change', { section: 'features', entry: { name: drowned.name, effects: [] } });
    expect(entryOf(one, 'features', drowned.name).effects).toEqual([]);
    expect(one.sheet(character).features[0].effects).toMatchObject(drowned.effects);
  });

  test('never replaces an entry by accident', async () => {
    const { gm } = await openTable(GAME);
    const refusal = await gm.refused('content.add', { section: 'languages', entry: { name: 'ELVISH' } });
    expect(refusal).toMatchObject({ code: 'name-taken', field: 'name' });
  });

  test('names only entries that exist', async () => {
    const { gm } = await openTable(GAME);
    const entry = { name: 'Scribe', languages: ['Elvis'] };
    const refusal = await gm.refused('content.add', { section: 'backgrounds', entry });
    expect(refusal).toMatchObject({ field: 'languages', detail: expect.stringContaining('“Elvish”') });
  });

  test('may be named like a part of JavaScript', async () => {
    const { gm, one } = await openTable(GAME);
    await gm.act('pack.add', { text: pack('languages: [{ name: __proto__ }, { name: constructor }]') });
    expect(names(one, 'languages').slice(-2)).toEqual(['__proto__', 'constructor']);
  });

  test('that is hidden cannot be seen or taken until it is brought back', async () => {
    const { gm, one } = await openTable(GAME);
    await gm.act('content.hide', { section: 'features', name: 'Sworn Blade' });
    expect(JSON.stringify(one.reading().content())).not.toContain('Sworn Blade');
    expect((await one.refused('character.create', hero(['Sworn Blade']))).code).toBe('unknown-name');
    await gm.act('content.hide', { section: 'features', name: 'Sworn Blade', hidden: false });
    expect(names(one, 'features')).toContain('Sworn Blade');
  });

  test('for NPCs leaves players no trace', async () => {
    const { gm, one } = await openTable(GAME);
    const before = [one.reading().content(), await one.knows()];
    const pushes = one.listen();
    await gm.act('content.add', { section: 'npcs', entry: { name: 'Kraken' } });
    await gm.act('pack.add', { text: pack('npcs: [{ name: Siren }]') });
    expect([one.reading().content(), await one.knows()]).toEqual(before);
    expect(pushes).toEqual([]);
    expect(names(gm, 'npcs').slice(-2)).toEqual(['Kraken', 'Siren']);
  });
});

describe('a proposal', () => {
  async function proposed() {
    const table = await openTable(GAME);
    await table.one.act('content.propose', { section: 'features', entry: drowned });
    return { ...table, todo: table.gm.view().prompts[0] };
  }

  test('joins the game once the GM accepts it', async () => {
    const { gm, one, todo } = await proposed();
    expect(todo.text).toMatch(/One proposes the feature “Drowned Once”.*Undertow/s);
    expect(names(one, 'features')).not.toContain(drowned.name);
    expect((await one.refused('prompt.answer', { prompt: todo.id })).code).toBe('not-found');
    await gm.act('prompt.answer', { prompt: todo.id });
    expect(names(one, 'features')).toContain(drowned.name);
    expect((await gm.latest()).card.mayUndo).toBe(false);
  });

  test('that is declined adds nothing, and the player is told', async () => {
    const { gm, one, todo } = await proposed();
    await gm.act('prompt.answer', { prompt: todo.id, answer: 1 });
    expect(names(gm, 'features')).not.toContain(drowned.name);
    expect((await one.latest()).card.facts[0].text).toContain('declined');
  });

  test('is only for the sections that allow it, and only a few at a time', async () => {
    const { one } = await proposed();
    const propose = (section, name) => ['content.propose', { section, entry: { name } }];
    expect((await one.refused(...propose('npcs', 'Kraken'))).field).toBe('section');
    for (let number = 2; number <= 10; number++) await one.act(...propose('features', `Idea ${number}`));
    expect((await one.refused(...propose('features', 'One more'))).code).toBe('too-many-proposals');
  });
});

describe('a pack', () => {
  const text = pack(`
settings: { maxItems: 8 }
languages: [{ name: Tidespeech }]
items: [{ name: Sling, damage: 1d6, text: The ground is covered in ammunition. }]
hide: { languages: [giant] }`);

  test('shows what it would change, and then changes just that', async () => {
    const { gm, campaign } = await openTable(GAME);
    await gm.act('settings.change', { numbers: { proficiency: 2 } });
    expect(previewPack(campaign.records, game, text)).toEqual({
      name: 'Mine',
      numbers: [{ title: expect.any(String), from: 6, to: 8 }],
      sections: [
        {
          label: 'Languages',
          added: ['Tidespeech'],
          changed: [{ name: 'Giant', changes: [{ title: 'Hidden', from: false, to: true }] }],
        },
        {
          label: 'Items',
          added: [],
          changed: [{ name: 'Sling', changes: [{ title: 'Damage', from: '1d4', to: '1d6' }] }],
        },
      ],
    });
    expect(await gm.act('pack.add', { text })).toEqual({ added: 1, changed: 2 });
    expect(gm.view().numbers).toMatchObject({ maxItems: 8, proficiency: 2 });
    expect(previewPack(campaign.records, game, text)).toMatchObject({ numbers: [], sections: [] });
  });

  test('with a mistake changes nothing', async () => {
    const { gm } = await openTable(GAME);
    const before = gm.reading().content();
    const { mistakes } = await gm.refused('pack.add', { text: `${text}\nnpcs: [{ name: A }, { name: a }]` });
    expect(mistakes).toEqual([{ line: 8, column: 29, message: expect.stringContaining('twice') }]);
    expect(gm.reading().content()).toEqual(before);
  });

  test('for another game is refused for that alone', async () => {
    const { gm } = await openTable(GAME);
    const other = 'game: here-be-dragons\nname: Noir\nabilities: []\nperks: []';
    const { mistakes } = await gm.refused('pack.add', { text: other });
    expect(mistakes).toEqual([{ line: 1, column: 7, message: expect.stringContaining('another game') }]);
  });

  test.each(['yaml', 'json'])('carries a campaign’s house rules to another as %s', async (format) => {
    const [from, to] = [await openTable(GAME), await openTable(GAME)];
    await from.gm.act('pack.add', { text });
    for (const name of ['null', '~', '007', 'a: b # c', '*No*', '“Zoë”']) {
      await from.gm.act('content.add', { section: 'features', entry: { name, description: ` ${name}\n\n  two\n` } });
    }
    await to.gm.act('pack.add', { text: campaignPack(from.campaign.records, game, format) });
    expect(to.gm.reading().content()).toEqual(from.gm.reading().content());
    expect(to.gm.view().numbers).toEqual(from.gm.view().numbers);
  });

  test.each(GAMES)('downloaded from a new campaign of $name would change nothing in it', async (each) => {
    const { records } = (await openTable(each.id)).campaign;
    const preview = previewPack(records, each, campaignPack(records, each, 'yaml'));
    expect(preview).toEqual({ name: 'The Lost Map', numbers: [], sections: [] });
  });

  test('may have thousands of entries, up to what a campaign holds', async () => {
    const { gm, one } = await openTable(GAME);
    const many = (count) =>
      pack(`languages:\n${Array.from({ length: count }, (_, at) => `- name: Tongue ${at}\n`).join('')}`);
    await gm.act('pack.add', { text: many(2000) });
    expect(names(one, 'languages')).toContain('Tongue 1999');
    expect((await gm.refused('pack.add', { text: many(20_000) })).code).toBe('campaign-full');
  });

  test('has a JSON Schema that flags unknown keys', () => {
    const schema = packJsonSchema(game);
    expect(schema).toMatchObject({ required: ['game', 'name'], additionalProperties: false });
    expect(schema.properties.items.items).toMatchObject({ required: ['name'], additionalProperties: false });
  });
});
