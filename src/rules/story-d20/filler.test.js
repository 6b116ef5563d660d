import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filler } from './filler.ts';

const LANGUAGES = ['Common', 'Draconic', 'Dwarvish', 'Elvish', 'Giant', 'Goblin', 'Orcish', 'Cant', 'Old High Mole'];

test('S14: every language has a sound of its own, invented ones too', () => {
  const words = LANGUAGES.map(
    (language) =>
      new Set(
        filler(language, 200)
          .toLowerCase()
          .match(/\p{L}{5,}/gu),
      ),
  );
  for (const [index, own] of words.entries()) {
    for (const other of words.slice(index + 1)) expect(own.intersection(other).size).toBe(0);
  }
});

test('filler depends only on the language and the rough length', () => {
  expect(filler('Elvish', 'yes'.length)).toBe(filler(' ELVISH', 'certainly not'.length));
  expect(filler('Elvish', 40)).toBe(filler('Elvish', 60));
  expect(filler('Elvish', 400).length).toBeGreaterThan(filler('Elvish', 40).length);
});

test('every word of filler can be said aloud', () => {
  fc.assert(
    fc.property(fc.string(), fc.nat(100_000), (language, length) => {
      expect(
        filler(language, length)
          .match(/\p{L}+/gu)
          .filter((word) => !/^\p{L}*[aeiouyáéíóüûöë]\p{L}*$/iu.test(word)),
      ).toEqual([]);
    }),
  );
});
