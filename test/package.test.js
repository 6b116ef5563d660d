import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../scripts/run.mjs';
import { GAMES } from '../src/games/index.ts';
import { removeFolder, scratchFolder } from './support/scratch.js';
import { spawnServer } from './support/server.js';

const INSTALL_MS = 10 * 60_000;
const LEFT_BEHIND = ['.git', 'node_modules', 'dist', 'test-results'];
const PROGRAM = `
import { odds, roll } from 'dracones';
import * as dragons from 'dracones/here-be-dragons';
import * as story from 'dracones/story-d20';

const total: number = roll('2d10!+5', { dice: [10, 4, 1] }).total;
// @ts-expect-error This is an error only if the types were found.
const mean: string = odds('2d6').mean;
console.log(JSON.stringify([total, Math.round(Number(mean)), ...[dragons, story].map((rules) => Object.keys(rules).length > 0)]));
`;

const scratch = scratchFolder();
const copy = join(scratch, 'checkout');
const run = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd })).stdout;

// Building empties dist/, so this works on a copy, which also holds what is not committed yet.
beforeAll(async () => {
  cpSync(ROOT, copy, { recursive: true, filter: (path) => !LEFT_BEHIND.includes(basename(path)) });
  await run(copy, 'git', 'init');
  await run(copy, 'git', 'add', '--all');
  await run(
    copy,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '--no-gpg-sign',
    '--message=Copy',
  );
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
});
afterAll(() => removeFolder(scratch));

describe.each([
  ['npm pack', async () => join(copy, (await run(copy, 'npm', 'pack', '--silent')).trim().split('\n').at(-1))],
  ['a git URL', async () => `git+${pathToFileURL(copy)}`],
])('installed outside the checkout from %s', (source, specify) => {
  const project = join(scratch, source);
  const installed = join(project, 'node_modules/dracones');

  beforeAll(async () => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', await specify());
  }, INSTALL_MS);

  test('it holds only what is needed', () => {
    const files = readdirSync(installed, { recursive: true }).filter((file) => !file.startsWith('node_modules'));
    const needed = /^(dist|content|(README|CHANGELOG)\.md$|LICENSE$|package\.json$)/;
    expect(files.filter((file) => !needed.test(file) || /\.test\.|\.map$|(?<!\.d)\.tsx?$/.test(file))).toEqual([]);
  });

  test('its command serves the page, and plays both games', async () => {
    const command = join(project, 'node_modules/.bin/dracones');
    expect(await run(project, command, 'roll', '1d6+1', '--dice', '4', '--json')).toContain('"total":5');
    const server = await spawnServer({ data: join(project, 'data'), command });
    onTestFinished(() => server.stop());

    const [, script] = (await server.request('GET', '/join')).text.match(/<script type="module"[^>]* src="([^"]+)"/);
    expect((await server.request('GET', script)).headers.get('content-type')).toContain('javascript');
    for (const { id } of GAMES) {
      const { one } = await server.openTable(id, { sample: true });
      const [{ id: character, abilities }] = (await one.view()).characters;
      await one.act('character.claim', { character });
      const ability = abilities && Object.keys(abilities)[0];
      expect(await one.act('check', { character, ability })).toHaveProperty('total');
    }
  });

  test('its library runs, and its types resolve', async () => {
    writeFileSync(join(project, 'program.ts'), PROGRAM);
    const compiler = join(ROOT, 'node_modules/typescript/bin/tsc');
    const complaints = await run(project, 'node', compiler, '--strict', '--module', 'nodenext', 'program.ts').catch(
      ({ stdout }) => stdout,
    );
    expect(complaints).toBe('');
    expect(JSON.parse(await run(project, 'node', 'program.js'))).toEqual([20, 7, true, true]);
  });
});
