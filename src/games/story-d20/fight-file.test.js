import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { forecast } from '../../odds/forecast.ts';
import { readDocument } from '../../table/content/document.ts';
import { readPack } from '../../table/content/pack.ts';
import { fightFile } from './fight-file.ts';
import { storyD20 } from './index.ts';

const starter = readPack(readFileSync('content/story-d20/starter.yaml', 'utf8'), storyD20).entries;
const read = (heroes) =>
  readDocument(
    `game: story-d20\nsides:\n  Heroes:\n    - ${heroes}\n  Foes:\n    - { name: Wolf, template: wolf, count: 2 }`,
    fightFile(starter),
  );

test('a fight file takes templates and items from the starter pack, and training tells', () => {
  const wins = (trained) => forecast(read(`{ name: Pip, items: [sword], trained: ${trained} }`)).sides[0].wins;
  expect(read('{ name: Pip }').fighters.map(({ name }) => name)).toEqual(['Pip', 'Wolf 1', 'Wolf 2']);
  expect(wins(true)).toBeGreaterThan(wins(false));
});

test('a mistake in a fight file is given its place and the nearest word', () => {
  expect(() => read('{ name: Pip, items: [Swrod] }')).toThrow(/4.*“Sword”/s);
});
