import { expect, test } from 'vitest';
import { readGroup } from './group-phrase.ts';

test.each([
  ['six thugs', 6, 'Thug'],
  [' 3 guard dogs ', 3, 'Guard dog'],
  ['Two witches', 2, 'Witch'],
  ['four henchmen', 4, 'Henchman'],
  ['12 sheep', 12, 'Sheep'],
  ['Dr Krane', 1, 'Dr Krane'],
  ['Miss Aldous', 1, 'Miss Aldous'],
  ['Six Finger Joe', 1, 'Six Finger Joe'],
])('“%s” is %i of %s', (typed, count, name) => {
  expect(readGroup(typed)).toEqual({ count, name });
});
