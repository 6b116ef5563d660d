import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { odds, roll } from '../src/index.ts';
import { refusalOf } from './support/refusals.js';
import { removeFolder, scratchFolder } from './support/scratch.js';

const folder = scratchFolder();
afterAll(() => removeFolder(folder));

function node(...args) {
  const preload = new URL('support/package-sources.js', import.meta.url).href;
  const options = { cwd: folder, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe', 'pipe'] };
  const run = spawnSync(process.execPath, ['--no-warnings', '--import', preload, ...args], options);
  return { ...run, loaded: run.output[3].trim().split('\n') };
}

const evaluate = (code) => node('--input-type=module', '--eval', code);
const dracones = (...args) => node(resolve('src/cli/main.ts'), ...args);
const blocks = (page, language) =>
  Array.from(page.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs')), ([, block]) => block);

describe('the manual', () => {
  const manual = readFileSync('docs/dice-and-odds.md', 'utf8');
  for (const file of blocks(manual, 'yaml')) writeFileSync(join(folder, /^# (\S+)/.exec(file)[1]), file);
  const sessions = blocks(manual, 'console').flatMap((block) => block.split(/^\$ dracones /m).slice(1));

  test.each(sessions.map((session) => session.split(/\n(.*)/s, 2)))('shows what dracones %s prints', (line, shown) => {
    const { stdout, stderr } = dracones(...line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', '')));
    expect(stdout || stderr).toBe(shown);
  });

  test('lists only notation that rolls and has odds', () => {
    const cells = /\| Typed .*?\n\n/s.exec(manual)[0].match(/^\|.*?\|/gm);
    const examples = Array.from(cells.join().matchAll(/`(.*?)`/g), ([, notation]) => notation);
    expect(examples.length).toBeGreaterThan(20);
    for (const notation of examples) expect(odds(notation).exactly(roll(notation).total)).toBeGreaterThan(0);
  });

  test.each(blocks(readFileSync('docs/library.md', 'utf8'), 'js'))('has a true library example (%#)', (example) => {
    const asserted = example
      .replace(/^(.*); \/\/ → (.*)$/gm, 'assert.deepEqual($1, $2);')
      .replace(/^(.*); \/\/ ≈ (.*)$/gm, 'assert.equal(Number(($1).toFixed(3)), $2);');
    expect(asserted).toContain('assert.');
    const { status, stderr } = evaluate(`import assert from 'node:assert/strict';\n${asserted}`);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });
});

describe('no server code is loaded', () => {
  const LIBRARY = /^(src\/(index\.ts|common|dice|odds|rules)|fastest-levenshtein)/;
  const COMMAND = /^(src\/(cli|version\.ts)|package\.json|commander|env-paths|node:(?!http|net|sqlite))/;

  test.each(['dracones', 'dracones/here-be-dragons', 'dracones/story-d20'])(
    'by %s, nor anything of Node’s',
    (entry) => {
      const { loaded } = evaluate(`import '${entry}';`);
      expect(loaded).toContain('src/odds/distribution.ts');
      expect(loaded.filter((module) => !LIBRARY.test(module))).toEqual([]);
    },
  );

  test.each(['roll', 'odds'])('by the command dracones %s', (command) => {
    const { loaded } = dracones(command, '2d6');
    expect(loaded).toContain('src/dice/parse.ts');
    expect(loaded.filter((module) => !LIBRARY.test(module) && !COMMAND.test(module))).toEqual([]);
  });
});

test.each([
  [[20], 'Notation is text'],
  [[], 'Notation is text'],
  [['2d6', { dice: ['1', '2'] }], 'a list of numbers'],
])('the library says what is wrong with roll(...%j)', (args, words) => {
  expect(refusalOf(() => roll(...args)).detail).toContain(words);
});

describe('the commands', () => {
  const json = (...args) => JSON.parse(dracones(...args, '--json').stdout);

  test('take notation that starts with a minus sign or runs over several words', () => {
    expect(json('roll', '-1d4+5', '--dice', '3').total).toBe(2);
    expect(json('roll', '--dice', '4,17', '1d20', '+', '4', 'adv').total).toBe(21);
    expect(json('odds', '1d2[cat vs dog]', 'vs', '1d4')).toMatchObject({ win: 0.125, draw: 0.25 });
    expect(json('odds', '-1d2', '--vs', '-1d4', '--at-least', '-1')).toMatchObject({ atLeast: 0.5, win: 0.625 });
  });

  test('give a forecast’s wins by side', () => {
    const { wins, stalemates, fights } = json('forecast', 'ambush.yaml', '--fights', '200', '--seed', '3');
    expect(wins.Heroes + wins.Foes + stalemates).toBeCloseTo(1, 12);
    expect(fights).toBe(200);
  });

  test('take a number written as their own messages write it', () => {
    expect(json('forecast', 'ambush.yaml', '--fights', '1,000').fights).toBe(1000);
  });

  test.each([
    [['roll', '1d6', '--sed', '4'], 2, "unknown option '--sed'"],
    [['roll', '1d6', '--dice', 'six'], 2, 'whole numbers'],
    [['odds', '1d20', '--vs', '1d20', 'adv'], 2, 'both sides of an option'],
    [['roll', '2dF', '--dice', '1', '-1'], 2, 'both sides of an option'],
    [['odds', '1d6', '--vs', '1d6+'], 1, '1d6+\n      ^'],
    [['forecast', 'ambush.yaml', '--fights', '0'], 2, 'from 1 to'],
    [['forecast', 'missing.yaml'], 1, 'missing.yaml'],
  ])('refuse %j', (args, status, words) => {
    expect(dracones(...args)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(words) });
  });
});
