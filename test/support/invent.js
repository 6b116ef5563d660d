import { seededDice } from '../../src/dice/sources.ts';

const HOSTILE_TEXT = [
  ...['', ' ', '__proto__', 'constructor', 'toString', 'main', 'all', '\0', '\ud800', '%', '../..', '🐉'.repeat(30)],
  ...[
    '<script>alert(1)</script>',
    "'; drop table records; --",
    '\u202eabc',
    'a\r\nb: c',
    'x'.repeat(79),
    '1d0',
    '9'.repeat(30),
  ],
];
const HOSTILE_VALUES = [null, true, -1, 0.5, 1e308, 2 ** 53, [], [[]], [null], {}, { constructor: 1 }, ...HOSTILE_TEXT];
const NOTATIONS = [
  '1d6',
  '2d10!+5',
  '4dF',
  '1d20+4 adv',
  '4d6kh3 # why',
  '1d4-9',
  '0',
  '1/0',
  '100d1000000',
  '5d10>=7',
  '1d2/(1d2-1)',
];
const MARKUP = [
  ...[
    'Hello. ',
    '[[1d6]]',
    '[[',
    ']]',
    '[private=One]',
    '[/private]',
    '[private=Two]psst[/private]',
    '[language=Elvish]',
  ],
  ...[
    '[/language]',
    '[b]',
    '[/b]',
    '[quote=x]',
    '[/quote]',
    '[spoiler]no[/spoiler]',
    '[dice]2d6[/dice]',
    '/w One ',
    '/r 1d6',
  ],
  ...[
    '/me ',
    '\n\n> ',
    '`',
    '**',
    '![a](b)',
    'game: story-d20\n',
    'game: here-be-dragons\n',
    'name: &a [*a]\n',
    '{"a":',
  ],
];

/** Every string in `value`, under the name of the list or field that holds it: `characters.id`, `abilities.name`. */
function harvest(value, words, holder = '') {
  if (typeof value === 'string') words.set(holder, (words.get(holder) ?? new Set()).add(value));
  else if (Array.isArray(value)) for (const item of value) harvest(item, words, holder);
  else
    for (const [key, field] of Object.entries(value ?? {}))
      harvest(field, words, /^(id|name)$/.test(key) ? `${holder}.${key}` : key);
  return words;
}

/** Where the words that make sense in a field are found. */
const SOURCES = [
  [/^(character|characters|target|targets|fighters|standouts|to|as|order|attacker|defender)$/, ['characters.id']],
  [/^(action|entry|quote|before|after)$/, ['entries.id']],
  [/^(ability|abilities)$/, ['abilities.name']],
  [/^(item|weapon|gear|armour)$/, ['items.id', 'weapons.name', 'armour.name', 'gear.name', 'gear.id']],
  [/^template$/, ['templates.name', 'npcs.name']],
];

/** Makes up values from JSON Schemas: mostly ones that fit the table as it is, and sometimes hostile ones. */
export function inventor(seed) {
  const dice = seededDice(seed);
  const below = (count) => (count > 1 ? dice.roll(count) - 1 : 0);
  const oneIn = (count) => below(count) === 0;
  const pick = (list) => list[below(list.length)];
  const some = (least, most, make) =>
    Array.from({ length: least + below(Math.min(most, least + 3) - least + 1) }, make);
  let words = new Map();

  function text(field) {
    const plural = field.endsWith('s') ? field : `${field}s`;
    const sources = SOURCES.find(([names]) => names.test(field))?.[1] ?? [`${plural}.id`, `${plural}.name`, plural];
    const known = sources.flatMap((source) => [...(words.get(source) ?? [])]);
    if (known.length > 0) return pick(known);
    if (/^(notation|damage|dice)$/.test(field)) return pick(NOTATIONS);
    if (field === 'text' && oneIn(2)) return some(1, 4, () => pick(MARKUP)).join('');
    return oneIn(8) ? pick(HOSTILE_TEXT) : `Word ${below(40)}`;
  }

  function number({ minimum = -5, maximum = 20 }) {
    if (oneIn(8)) return pick([minimum, maximum]);
    return Math.min(maximum, Math.max(minimum, below(13)));
  }

  function object(schema, field, hostility) {
    const { properties, required = [], additionalProperties: values, propertyNames: names } = schema;
    if (!properties) {
      const name = () => (names?.enum ? pick(names.enum) : text(field));
      return Object.fromEntries(some(0, 3, () => [name(), value(values ?? {}, '', hostility)]));
    }
    const fields = Object.entries(properties).filter(([name]) => required.includes(name) || oneIn(4));
    return Object.fromEntries(fields.map(([name, inner]) => [name, value(inner, name, hostility)]));
  }

  /** One value in `hostility` ignores its schema. */
  function value(schema, field = '', hostility = 0) {
    if (hostility > 0 && oneIn(hostility)) return pick(HOSTILE_VALUES);
    if ('const' in schema) return schema.const;
    if (schema.enum) return pick(schema.enum);
    if (schema.anyOf) return value(pick(schema.anyOf), field, hostility);
    const makers = {
      null: () => null,
      boolean: () => oneIn(2),
      string: () => text(field),
      integer: () => number(schema),
      number: () => number(schema),
      object: () => object(schema, field, hostility),
      array: () => some(schema.minItems ?? 0, schema.maxItems ?? 9, () => value(schema.items ?? {}, field, hostility)),
    };
    return (makers[schema.type] ?? (() => pick([1, 12, 'Word', ...HOSTILE_VALUES])))();
  }

  /** Learns the ids and names that are at the table now. */
  async function lookAround(gm) {
    const [view, content, entries] = [await gm.view(), (await gm.get('/content')).json, await gm.feed('limit=20')];
    words = harvest([view, content.entries, { entries }], new Map());
    return { view, content, entries };
  }

  return { value, pick, oneIn, lookAround, hostileText: () => pick(HOSTILE_TEXT) };
}
