import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testFolder } from '../../test/support/databases.js';
import { command } from '../../test/support/processes.js';

const manual = readFileSync('docs/house-rules.md', 'utf8');
const [noir, saltCoast, slips, report] = Array.from(manual.matchAll(/```\w+\n(.*?)```/gs), ([, example]) => example);

function withFile(name, text, ...options) {
  const file = join(testFolder(), 'pack.yaml');
  writeFileSync(file, text);
  return command(name, file, ...options);
}

const check = (...given) => withFile('check', ...given);

test('the manual’s packs are sound', async () => {
  expect(await check(noir)).toMatchObject({ status: 0, stdout: expect.stringContaining('Gear: 2 entries') });
  const { stdout } = await check(saltCoast, '--json');
  expect(JSON.parse(stdout)).toMatchObject({ game: 'story-d20', settings: { maxItems: 8, defaultDamage: '1d6' } });
});

test('the manual’s mistakes are reported as it says', async () => {
  expect(await check(slips)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(report) });
});

test('an unknown key is not taken for a slip for one that is there already', async () => {
  const { stderr } = await check('game: story-d20\nname: Salt\nfame: 3\n');
  expect(stderr).toContain('“fame” is not known here.');
  expect(stderr).not.toContain('Did you mean');
});

test('a fight file given as a pack, or a pack as a fight file, is sent to the right command', async () => {
  const fight = 'game: story-d20\nsides: { Us: [{ name: Pip }], Them: [{ name: Rat }] }\n';
  expect((await check(fight)).stderr).toContain('line 2, column 1: This is a fight file');
  expect((await withFile('forecast', noir)).stderr).toContain('give it to `dracones check`');
});

test('a tab is reported without the mistakes that only follow from it', async () => {
  const { stderr } = await check('game: story-d20\nname: Salt\nitems:\n\t- name: Axe\n\t\tdie: 10\n');
  expect(stderr).toContain('line 4, column 1: This line is indented with a tab.');
  expect(stderr).not.toContain('colon');
});
