import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { GAMES } from '../src/games/index.ts';
import { jsonSchema } from '../src/server/reference/json-schema.ts';
import { openSocket } from './support/client.js';
import { inventor } from './support/invent.js';
import { startServer } from './support/server.js';

const AT_TABLE = '/api/campaigns/{campaign}';

/** Who may use each route. A new route fails the first test until it is listed here. */
const ROUTES = {
  anyone: [
    'GET /healthz',
    'GET /api/openapi.json',
    'GET /api/games/{game}/pack.schema.json',
    'GET /api/browser',
    'POST /api/browser/host',
    'POST /api/browser/seats',
    'POST /api/invite',
    'POST /api/join',
  ],
  host: ['POST /api/campaigns', 'POST /api/campaigns/import'],
  seat: [
    'GET ~',
    'GET ~/content',
    'GET ~/feed',
    'GET ~/feed/{entry}',
    'GET ~/unread',
    'POST ~/read',
    'POST ~/actions',
    'POST ~/preview',
    'GET ~/live',
    'GET ~/transcript',
    'GET ~/characters/{character}/export',
    'POST ~/pictures',
    'GET ~/pictures/{picture}',
    'POST ~/links',
    'DELETE ~/browser',
  ],
  gm: ['GET ~/invite', 'POST ~/invite', 'GET ~/pack', 'POST ~/pack/preview', 'GET ~/export', 'DELETE ~'],
};

/** What a player may send at all. Every other action, a new one included, must be the GM's alone. */
const PLAYERS_ACTIONS = new Set([
  ...[
    'post',
    'post.edit',
    'post.retract',
    'passage.reveal',
    'roll',
    'content.propose',
    'prompt.answer',
    'prompt.dismiss',
    'undo',
  ],
  ...['character.create', 'character.claim', 'character.update', 'conditions.set', 'note.set', 'seat.update'],
  ...['check', 'attack', 'turn.end'],
  ...['contest', 'heal', 'gear.add', 'gear.remove', 'gear.give', 'turn.move', 'spend'],
  ...[
    'effect.invoke',
    'damage',
    'item.add',
    'item.use',
    'item.give',
    'item.drop',
    'item.refill',
    'advance',
    'background.set',
    'defence.set',
  ],
]);

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

test('every route is listed here', async () => {
  const { paths } = (await server.request('GET', '/api/openapi.json')).json;
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(AT_TABLE, '~')}`),
  );
  expect(described.sort()).toEqual(Object.values(ROUTES).flat().sort());
});

describe.each(GAMES.map(({ id }) => id))('at a table of %s', (game) => {
  let gm, one, two, outsiders, actions;
  const invent = inventor(1);
  const version = () => server.services.store.campaigns.version(gm.campaign);

  /** The same person as a program and as a browser. */
  async function bothWays(name, { token }) {
    const browser = server.browser();
    await browser.request('POST', '/api/browser/seats', { body: { key: token } });
    return [
      [`${name}, by token`, { authorization: `Bearer ${token}` }],
      [`${name}, by cookie`, browser.headers()],
    ];
  }

  beforeAll(async () => {
    ({ gm, one, two } = await server.openTable(game, { sample: true }));
    actions = Object.entries(server.services.campaigns.actionsOf(game));
    const [removed, revoked] = [await server.join(gm.invite, 'Removed'), await server.join(gm.invite, 'Revoked')];
    outsiders = [
      ['a stranger', {}],
      ['a guessed token', { authorization: `Bearer ${'a'.repeat(32)}` }],
      ['the invite as a token', { authorization: `Bearer ${gm.invite}` }],
      ['a token as a cookie', { origin: server.url, cookie: `dracones=${gm.token}` }],
      ...(await bothWays('a removed player', removed)),
      ...(await bothWays('a revoked link', revoked)),
      ...(await bothWays('another campaign’s GM', (await server.openTable(game)).gm)),
    ];
    await gm.act('seat.remove', { seat: removed.id });
    await gm.act('seat.revoke', { seat: revoked.id });
    await invent.lookAround(gm);
  });

  function send(route, headers, { query = '', campaign = gm.campaign } = {}) {
    const [method, path] = route.split(' ');
    const url = path.replace('~', `/api/campaigns/${campaign}`).replace(/\{\w+\}/, 'some-id') + query;
    return server.request(method, url, { headers, body: method === 'POST' ? {} : undefined });
  }

  function validInput({ input }, given = {}) {
    const schema = jsonSchema(input);
    for (let tries = 0; tries < 2000; tries++) {
      const made = { ...invent.value(schema), ...given };
      if (input.safeParse(made).success) return made;
    }
    throw new Error(`No valid input for ${JSON.stringify(schema)}`);
  }

  test('each route answers an outsider as if the campaign did not exist', async () => {
    const { text } = await send('GET ~', {}, { campaign: 'no-such-campaign' });
    for (const [who, headers] of outsiders) {
      for (const route of [...ROUTES.seat, ...ROUTES.gm]) {
        expect(await send(route, headers), `${route} by ${who}`).toMatchObject({ status: 404, text });
        expect(await send(route, headers, { query: `?seat=${gm.id}` }), `${route} by ${who}`).toMatchObject({ text });
      }
      await expect(openSocket(`${server.url}${gm.path}/live`, headers), who).rejects.toThrow('refused');
    }
  });

  test('nobody but the host starts or imports a campaign', async () => {
    for (const [who, headers] of [...outsiders, ...(await bothWays('a GM', gm))]) {
      for (const route of ROUTES.host) expect((await send(route, headers)).json.code, who).toBe('host-only');
    }
  });

  test('a player is refused the GM’s routes, and cannot borrow another seat', async () => {
    for (const [who, headers] of await bothWays('a player', one)) {
      for (const route of ROUTES.gm) expect((await send(route, headers)).status, `${route} by ${who}`).toBe(403);
      for (const route of ROUTES.seat) {
        expect((await send(route, headers, { query: `?as=${gm.id}` })).json.code, route).toBe('gm-only');
        expect((await send(route, headers, { query: `?seat=${gm.id}` })).json.code, route).toBe('no-seat');
      }
    }
    for (const body of [{ seat: gm.id }, { seat: two.id }, { revoke: true }]) {
      expect((await one.request('POST', '/links', { body })).json.code).toBe('gm-only');
    }
  });

  test('no action by an outsider changes anything', async () => {
    const before = await version();
    for (const [type, action] of actions) {
      const body = { type, ...validInput(action) };
      const send = ([, headers]) => server.request('POST', `${gm.path}/actions`, { headers, body });
      for (const { json } of await Promise.all(outsiders.map(send))) expect(json.code, type).toBe('no-seat');
    }
    expect(await version()).toBe(before);
  });

  test('a player is refused the GM’s actions, overrides and entered dice', async () => {
    const before = await version();
    const allowed = [];
    for (const [type, action] of actions.filter(([type]) => !PLAYERS_ACTIONS.has(type))) {
      if ((await one.send(type, validInput(action))).json.code !== 'gm-only') allowed.push(type);
    }
    expect(allowed).toEqual([]);
    for (const cheat of [{ override: true }, { dice: [6] }]) {
      expect((await one.send('roll', { notation: '1d6', ...cheat })).json.code).toBe('gm-only');
    }
    for (const change of [{ gm: true }, { seat: two.id, name: 'Other' }]) {
      expect((await one.send('seat.update', change)).json.code).toBe('gm-only');
    }
    expect(await version()).toBe(before);
  });

  test('a player cannot act as another’s character', async () => {
    const [{ id: character }] = (await two.view()).characters;
    await two.act('character.claim', { character });
    const before = await version();
    const allowed = [];
    for (const [type, action] of actions.filter(([, { input }]) => jsonSchema(input).properties?.character)) {
      const { json } = await one.send(type, validInput(action, { character }));
      if (!['gm-only', 'not-found', 'already-claimed'].includes(json.code)) allowed.push(`${type}: ${json.code}`);
    }
    expect(allowed).toEqual([]);
    for (const [type, input] of [
      ['post', { text: 'I confess.' }],
      ['roll', { notation: '1d6' }],
    ]) {
      expect((await one.send(type, { ...input, as: character })).json.code).toBe('not-found');
    }
    expect(await version()).toBe(before);
  });

  test('“view as” reads as that seat does, and can change nothing', async () => {
    await gm.act('post', { text: 'All is calm. [private=Two]But not for you.[/private]' });
    for (const read of ['?', '/content?', '/feed?', '/transcript?']) {
      expect((await gm.get(`${read}as=${one.id}`)).text).toBe((await one.get(read)).text);
    }
    const headers = { authorization: `Bearer ${gm.token}` };
    const writes = [...ROUTES.seat, ...ROUTES.gm].filter(
      (route) => !route.startsWith('GET') && route !== 'POST ~/preview',
    );
    for (const route of writes) {
      expect((await send(route, headers, { query: `?as=${one.id}` })).json.code, route).toBe('read-only');
    }
    expect((await gm.get('?as=nobody')).json.code).toBe('not-found');
  });
});
