import { jsonSchema } from '../../src/server/reference/json-schema.ts';

/**
 * Some inputs must agree with each other or with the table in ways that no schema says, such as an item with its
 * owner. This gives the fields that make an invented action likely to get past those checks and into its rules.
 */
export async function tailor({ invent, game, gm, around: { view, content, entries } }, type, input) {
  const { pick, value } = invent;
  const inputsOf = (action) => {
    const { character: _, ...properties } = jsonSchema(game.actions[action].input).properties;
    return { type: 'object', properties, required: ['ability'] };
  };
  const hero = pick(view.characters.filter(({ npc }) => !npc));
  const section = pick(Object.keys(game.sections));
  const entry = () => value(jsonSchema(game.sections[section].entry), '', 30);
  const { name } = pick(content.entries[section] ?? []) ?? {};
  const roll = pick(entries.filter(({ card }) => card?.input && game.actions[card.type]));
  const held = pick(hero?.items ?? hero?.gear ?? []);

  const tailors = {
    'content.add': () => ({ section, entry: entry() }),
    'content.propose': () => ({ section, entry: entry() }),
    'content.change': () => ({ section, entry: { ...entry(), name } }),
    'content.hide': () => ({ section, name }),
    'pack.add': () => ({ text: JSON.stringify({ game: game.id, name: 'Pack', [section]: [entry()] }) }),
    call: () => ({ characters: [hero?.id], check: value(inputsOf('check')) }),
    amend: () => roll && { action: roll.id, changes: value({ ...inputsOf(roll.card.type), required: [] }) },
    'character.create': () => hero?.abilities && { abilities: hero.abilities, perk: hero.perks[0] },
    'character.import': async () => ({ file: (await gm.get(`/characters/${hero?.id}/export`)).json }),
    'effect.invoke': () => ({
      character: hero?.id,
      effect: pick(hero?.features.flatMap(({ effects }) => effects) ?? [])?.name,
    }),
  };
  if (Object.hasOwn(tailors, type)) return tailors[type]();
  return held && input?.item && type !== 'gear.add' && { character: hero.id, item: held.id ?? held.name };
}
