import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { HOST_KEY } from './support/client.js';
import { startServer } from './support/server.js';

test('the manual’s fight prints what it says', async () => {
  const server = await startServer();
  onTestFinished(server.stop);
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync('docs/api.md', 'utf8'));
  const [, promised] = /console\.log.*\/\/ (.*)/.exec(example);
  const env = { TABLE: server.url, HOST_KEY };
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', example], { env });
  expect(stdout.trim()).toBe(promised);
});
