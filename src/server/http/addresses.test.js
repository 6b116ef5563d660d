import { expect, test } from 'vitest';
import { originsOf, reachOf } from './addresses.ts';

test.each([
  [
    'machine',
    ['http://127.0.0.1:4747', 'http://localhost', 'http://[::1]:80', 'http://table.localhost', 'http://0.0.0.0'],
  ],
  [
    'network',
    [
      'http://192.168.1.5:4747',
      'http://10.0.0.2',
      'http://172.31.0.1',
      'http://[fd00::1]',
      'http://pi.local',
      'http://attic',
    ],
  ],
  [
    'internet',
    ['https://table.example.org', 'http://203.0.113.9', 'http://172.32.0.1', 'https://localhost.example.org'],
  ],
])('these reach the %s: %j', (reach, origins) => {
  expect(origins.map(reachOf)).toEqual(origins.map(() => reach));
});

test('listening on every address, players are given the one on the home network', () => {
  const at = (address, internal = false) => [{ address, family: 'IPv4', internal }];
  const interfaces = {
    lo: at('127.0.0.1', true),
    docker0: at('192.168.99.1'),
    tun0: at('10.8.0.2'),
    wlan0: at('192.168.1.5'),
  };
  const everywhere = { address: '0.0.0.0', port: 4747 };
  expect(originsOf(everywhere, interfaces)).toEqual({
    own: 'http://127.0.0.1:4747',
    shared: 'http://192.168.1.5:4747',
  });
  expect(originsOf(everywhere, { lo: interfaces.lo }).shared).toBe('http://127.0.0.1:4747');
  expect(originsOf({ address: '::1', port: 4747 }, interfaces).shared).toBe('http://[::1]:4747');
});
