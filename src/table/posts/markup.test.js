import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refused } from '../../common/refusal.ts';
import { parseMarkup } from './markup.ts';

const read = (text) => parseMarkup(text, ['private', 'language']);

test('tags nest, in any letter case and spacing', () => {
  expect(read('a [ Private = "Pip" ]b [B]c[/b][/PRIVATE]')).toEqual([
    'a ',
    { tag: 'private', argument: 'Pip', inside: ['b ', { tag: 'b', argument: '', inside: ['c'] }] },
  ]);
});

test('an inline roll may hold labels', () => {
  expect(read('[[2d6[fire]]]')).toEqual([{ tag: 'dice', argument: '', inside: ['2d6[fire]'] }]);
});

test.each([
  '[private=Pip]never closed',
  'stray[/private]',
  '[privat=Pip]x[/privat]',
  '[privte=Pip]x',
  '[pirvate Pip]x',
  '[b]never closed',
  '[secret=Pip]x[/secret]',
  '[private Pip]x',
  '[private:Pip]x',
  '[private=Pip x',
  '[private=Pip]x[/private',
  '[private=Pip]x[\\private]',
  '[private=Pip]x[private]',
  'private=Pip]x',
  '<private=Pip>x</private>',
  '{private=Pip}x',
  '(private=Pip)x',
  '[private=Pip\n]x',
  '[private=Pip][b]x[/private][/b]',
  '[private=Pip]x[/language]',
  '[lang=Elvish]x[/lang]',
  '[languag Elvish]x',
  '\\[private=Pip]x[/private]',
])('%j is refused rather than shown to all', (text) => {
  expect(() => read(text)).toThrow(Refused);
});

test.each([
  'A private word, in any language.',
  'He sighs [sadly] and/or leaves (private joke).',
  '[the private eye](https://example.com/a?language=en)',
  '[private eye](https://example.com)',
  '[i](https://example.com)',
  'Type \\[private=Name]words\\[/private] to whisper.',
  'She opens the door[s] and goes [left].',
  '[pirate] [1] [] [[]] [x]',
])('%j is plain text', (text) => {
  expect(read(text)).toEqual([text]);
});

test('too many tags, or too deep a nest, are refused', () => {
  expect(() => read('[b]x[/b]'.repeat(501))).toThrow(/at most 500 tags/);
  expect(() => read('[b]'.repeat(5000))).toThrow(/at most 12 deep/);
});

test('any text gives a tree or a refusal, and no private word ends up outside its tag', () => {
  const piece = fc.constantFrom(
    '[',
    ']',
    '[[',
    ']]',
    '/',
    '=',
    '\\',
    '\n',
    ' ',
    'b',
    '[b]',
    '[/b]',
    '(',
    'private',
    '1d6',
  );
  const noise = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''));
  const openText = (markup) =>
    markup.map((part) => (part.tag === 'private' ? '' : part.inside ? openText(part.inside) : part)).join('');
  const property = fc.property(noise, noise, noise, (before, inside, after) => {
    try {
      expect(openText(read(`${before} [private=Pip]${inside} tripwire [/private]${after}`))).not.toContain('tripwire');
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
  });
  fc.assert(property, { numRuns: 5000 });
});
