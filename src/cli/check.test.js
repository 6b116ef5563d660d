import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { removeFolder, scratchFolder } from '../../test/support/scratch.js';

const manual = readFileSync('docs/house-rules.md', 'utf8');
const [noir, saltCoast, slips, report] = Array.from(manual.matchAll(/```\w+\n(.*?)```/gs), ([, example]) => example);

function check(text, ...options) {
  const folder = scratchFolder();
  onTestFinished(() => removeFolder(folder));
  const file = join(folder, 'pack.yaml');
  writeFileSync(file, text);
  return spawnSync(process.execPath, ['src/cli/main.ts', 'check', file, ...options], { encoding: 'utf8' });
}

test('the manual’s packs are sound', () => {
  expect(check(noir)).toMatchObject({ status: 0, stdout: expect.stringContaining('Gear: 2 entries') });
  const { stdout } = check(saltCoast, '--json');
  expect(JSON.parse(stdout)).toMatchObject({ game: 'story-d20', settings: { maxItems: 8, defaultDamage: '1d6' } });
});

test('the manual’s mistakes are reported as it says', () => {
  expect(check(slips)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(report) });
});
