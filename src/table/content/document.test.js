import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod/v4';
import { refusalOf } from '../../../test/support/refusals.js';
import { gameNamedIn, readDocument } from './document.ts';

const schema = z.object({
  name: z.string(),
  link: z.enum(['body', 'mind']).default('body'),
  baseHealth: z.int().max(50).default(10),
  advanced: z.boolean().default(false),
  levels: z.record(z.string(), z.int()).default({}),
  gear: z.array(z.string().refine((name) => name !== 'Spoon', 'There is no spoon.')).default([]),
});
const read = (text) => readDocument(text, schema);
const refusalOfFile = (text) => refusalOf(() => read(text));

describe('reads like a clean file', () => {
  const clean = 'name: Zoë\nlink: mind\nbaseHealth: -2\nadvanced: true\n';
  test.each([
    ['Windows line ends', clean.replaceAll('\n', '\r\n')],
    ['old Mac line ends', clean.replaceAll('\n', '\r')],
    ['a byte-order mark', `\uFEFF${clean}`],
    ['capitals', 'Name: Zoë\nLINK: Mind\nBase health: -2\nAdvanced: Yes'],
    ['decomposed accents', clean.normalize('NFD')],
    ['no-break spaces', clean.replace(/^/gm, '  ').replaceAll(' ', '\u00A0')],
    ['a chat’s code fence', `\`\`\`yaml\n${clean}\`\`\`\n`],
    ['JSON with comments', '// mine\n{"name": "Zoë", "link": "mind",\n  // low\n"baseHealth": -2, "advanced": true,}'],
    ['a phone’s minus', clean.replace('-', '−')],
    ['comments and blank lines', `# mine\n\n---\n${clean}\n\ngear: # none yet\n`],
    ['JSON with tabs', JSON.stringify({ name: 'Zoë', link: 'mind', baseHealth: -2, advanced: true }, null, '\t')],
  ])('with %s', (_how, text) => {
    expect(read(text)).toEqual({ name: 'Zoë', link: 'mind', baseHealth: -2, advanced: true, levels: {}, gear: [] });
  });
});

test.each(['007', 'No', '1e3', 'true'])('a name such as %s stays text', (name) => {
  expect(read(`name: ${name}`).name).toBe(name);
});

test('every mistake is reported at once, with its place and the nearest valid word', () => {
  const { mistakes } = refusalOfFile('nmae: Pip\nlink: mnid\nbaseHealth: 99\nadvanced: maybe\ngear: [Sword, Spoon]');
  expect(mistakes).toEqual([
    { line: 1, column: 1, message: '“nmae” is not known here. Did you mean “name”?' },
    { line: 1, column: 1, message: '“name” is needed.' },
    { line: 2, column: 7, message: '“mnid” is not a choice for “link”. Did you mean “mind”?' },
    { line: 3, column: 13, message: '“baseHealth” must be at most 50.' },
    { line: 4, column: 11, message: '“advanced” must be true or false. It is “maybe”.' },
    { line: 5, column: 15, message: 'There is no spoon.' },
  ]);
});

test.each([
  ['a key given twice', 'name: A\nName: B', /twice/],
  ['a name given twice', 'name: A\nlevels: { Lore: 1, lore: 2 }', /twice/],
  ['a name without its value', 'name: A\nlevels: { Lore }', /“Lore” is needed/],
  ['a key that objects cannot hold', 'name: A\nlevels: { __proto__: 1 }', /not known/],
  ['an ambiguous number', 'name: A\nbaseHealth: 1.000', /must be a number/],
  ['a comma in bare text', '{ name: Rock, paper }', /quotes/],
  ['a tab', 'name: A\ngear:\n\t- Sword', /tab/],
  ['a colon in bare text', 'name: Noir: the city', /quotes/],
  ['Markdown that YAML takes for an alias', 'name: *bold*', /quotes/],
  ['a second document', 'name: A\n---\nname: B', /own file/],
  ['another encoding', 'name: Zo\uFFFD', /UTF-8/],
  ['a list that holds itself', 'name: A\ngear: &a [*a]', /holds too much/],
  ['endless brackets', '['.repeat(100_000), /nests too deeply/],
  ['a huge file', `name: ${'a'.repeat(1_000_000)}`, /Split it/],
])('%s is refused with the cause', (_what, text, cause) => {
  expect(refusalOfFile(text).detail).toMatch(cause);
});

test('a tab hides no mistake on another line', () => {
  const { mistakes } = refusalOfFile('name: Noir: the city\ngear:\n\t- Sword');
  expect(mistakes.map(({ line }) => line)).toEqual([1, 3]);
});

test('aliases work, but cannot blow a short file up', () => {
  expect(read('name: &n Pip\ngear: [*n]').gear).toEqual(['Pip']);
  const levels = Array.from({ length: 9 }, (_, at) => `- &a${at + 1} [${`*a${at},`.repeat(9)}]`);
  expect(refusalOfFile(['gear:', '- &a0 x', ...levels].join('\n')).code).toBe('too-large');
});

test('the game is found before the rest is understood', () => {
  expect(gameNamedIn('Game: Story d20\nanything: [1]', ['here-be-dragons', 'story-d20'])).toBe('story-d20');
});

test('any text gives a value or a refusal', () => {
  const pieces = fc.constantFrom(
    ...'name|gear|levels|: |- |\n|  |[|]|{|}|,|&a |*a|"|#|? |!|>|1|constructor'.split('|'),
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 30 }), (parts) => {
      const text = parts.join('');
      expect(refusalOfFile(text) ?? read(text)).toBeTypeOf('object');
    }),
    { numRuns: 2000 },
  );
});
