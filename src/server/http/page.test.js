import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { removeFolder, scratchFolder } from '../../../test/support/scratch.js';
import { startServer } from '../../../test/support/server.js';

const SHELL = '<!doctype html><title>Dracones</title>';
const folder = scratchFolder();
let server;

beforeAll(async () => {
  const page = join(folder, 'web');
  mkdirSync(join(page, 'assets'), { recursive: true });
  writeFileSync(join(folder, 'outside.txt'), 'private');
  writeFileSync(join(page, 'index.html'), SHELL);
  writeFileSync(join(page, 'assets/main-abc.js'), 'play()');
  writeFileSync(join(page, 'assets/main-abc.js.br'), brotliCompressSync('play()'));
  server = await startServer({ page });
});
afterAll(() => server.stop().then(() => removeFolder(folder)));

const get = (path, encoding = 'br, gzip') => server.request('GET', path, { headers: { 'accept-encoding': encoding } });

test.each(['/', '/join', '/c/abc?scene=x', '/odds?roll=1.5'])(
  '%s gets the shell, which is never cached unchecked',
  async (path) => {
    const { status, text, headers } = await get(path);
    expect([status, text, headers.get('cache-control')]).toEqual([200, SHELL, 'no-cache']);
  },
);

test('assets are sent compressed where the browser takes that, and cached for good', async () => {
  for (const [accepted, used] of [
    ['br, gzip', 'br'],
    ['identity', null],
  ]) {
    const { text, headers } = await get('/assets/main-abc.js', accepted);
    expect([text, headers.get('content-encoding')]).toEqual(['play()', used]);
    expect(headers.get('content-type')).toContain('javascript');
    expect(headers.get('cache-control')).toContain('immutable');
  }
});

test.each(['/assets/old-chunk.js', '/api/nothing', '/favicon.ico', '/..%2Foutside.txt', '/%E0'])(
  '%s is refused with a problem document',
  async (path) => {
    const { status, headers, json } = await get(path);
    expect(headers.get('content-type')).toContain('application/problem+json');
    expect(json).toMatchObject({ status, code: expect.any(String), detail: expect.any(String) });
    expect(status).toBeLessThan(500);
  },
);

test('the policy allows only the table’s own scripts, does not force HTTPS, and keeps addresses from other sites', async () => {
  const { headers } = await get('/');
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
  expect(headers.get('content-security-policy')).not.toMatch(/unsafe|upgrade-insecure/);
  expect(headers.get('referrer-policy')).toBe('same-origin');
});
