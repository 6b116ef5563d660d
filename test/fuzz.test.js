import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { GAMES, gameById } from '../src/games/index.ts';
import { jsonSchema } from '../src/server/reference/json-schema.ts';
import { envelope } from '../src/table/actions/request.ts';
import { HOST_KEY } from './support/client.js';
import { inventor } from './support/invent.js';
import { SOURCE_PAGE, startServer } from './support/server.js';
import { tailor } from './support/tailor.js';

// For a longer hunt: SEED=2 ROUNDS=200 npx vitest run test/fuzz.test.js --testTimeout 0
const SEED = fc.readConfigureGlobal().seed;
const ROUNDS = Number(process.env.ROUNDS ?? 12);

let server;
beforeAll(async () => {
  server = await startServer({ logLevel: 'error', page: SOURCE_PAGE });
});
afterAll(() => server.stop());

/** Notes an answer that is neither a success nor a refusal with a code and a sentence, once for each cause. */
function judge(faults, sent, { status, json }) {
  const logged = server.logs.splice(0).map((line) => JSON.parse(line).err?.stack.split('\n', 3).join('\n'));
  const clear = status < 400 || (status < 500 && json?.code && json.detail);
  if (!clear || logged.length > 0) faults.set(logged[0] ?? `${status}`, JSON.stringify(sent).slice(0, 500));
}

describe.each(GAMES.map(({ id }) => id))('at a table of %s', (game) => {
  test('no action causes a fault, and what they leave can be read, exported and imported', async () => {
    const invent = inventor(SEED);
    const actions = server.services.campaigns.actionsOf(game);
    const schemas = new Map(Object.entries(actions).map(([type, { input }]) => [type, jsonSchema(input)]));
    const { scene, dice, askDice, override, post } = jsonSchema(envelope).properties;
    const extras = { type: 'object', properties: { scene, dice, askDice, override, post } };
    const [faults, done] = [new Map(), new Set()];

    const { gm, one, two } = await server.openTable(game, { sample: true });
    const seats = [gm, one, two];
    const sockets = await Promise.all(seats.map((seat) => seat.listen()));
    const [hero] = (await one.view()).characters;
    await one.act('character.claim', { character: hero.id });

    for (let round = 0; round < ROUNDS; round++) {
      let around;
      const bystander = await server.join(gm.invite, 'Bystander');
      for (const [index, [type, schema]] of [...schemas].entries()) {
        if (index % 8 === 0) around = await invent.lookAround(gm);
        const input = invent.value(schema, '', invent.oneIn(3) ? 6 : 0);
        const tailored = !invent.oneIn(3) && (await tailor({ invent, game: gameById(game), gm, around }, type, input));
        const body = { ...(invent.oneIn(4) && invent.value(extras)), ...input, ...tailored, type };
        // Losing their own seats would end the run.
        if (type.startsWith('seat.')) body.seat = bystander.id;
        const actor = invent.oneIn(5) && body.seat !== bystander.id ? one : gm;
        const answer = await actor.send(type, body);
        judge(faults, body, answer);
        if (answer.ok) done.add(type);
      }
    }

    const reads = [
      '',
      '/content',
      '/feed?limit=200',
      '/unread',
      ...['markdown', 'html', 'bbcode'].map((format) => `/transcript?format=${format}`),
    ];
    for (const seat of seats) for (const read of reads) judge(faults, read, await seat.get(read));
    judge(faults, '/pack', await gm.get('/pack'));
    const { text: body } = await gm.get('/export');
    const imported = await server.request('POST', '/api/campaigns/import', { token: HOST_KEY, body });
    expect(imported.status, imported.text).toBe(201);
    for (const socket of sockets) socket.close();

    expect(Object.fromEntries(faults)).toEqual({});
    // A run that is always refused would prove nothing.
    expect(done.size).toBeGreaterThan(schemas.size / 2);
  });
});

test('no request to any route causes a fault', async () => {
  const invent = inventor(SEED);
  const { gm } = await server.openTable(GAMES[0].id, { sample: true });
  await invent.lookAround(gm);
  const { paths } = (await server.request('GET', '/api/openapi.json')).json;
  const operations = Object.entries({ ...paths, '/{file}': { get: {} }, '/assets/{file}': { get: {} } }).flatMap(
    ([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), ...operation })),
  );
  const inUrl = (value) =>
    invent.oneIn(12)
      ? '%E0%A4%A'
      : encodeURIComponent(`${JSON.stringify(value)?.replaceAll('"', '')}`.replace('\\u0000', '\0'));
  const types = [
    'application/json',
    'application/json',
    'application/x-ndjson',
    'image/png',
    'text/plain',
    'nonsense',
    ';',
  ];
  const faults = new Map();

  for (let round = 0; round < ROUNDS; round++) {
    for (const { path, method, parameters = [], requestBody, description } of operations) {
      const campaign = method === 'DELETE' ? inUrl(invent.hostileText()) : gm.campaign;
      const filled = path
        .replace('{campaign}', campaign)
        .replace(/\{(\w+)\}/, (_, name) => inUrl(invent.value({ type: 'string' }, name, 2)));
      const query = parameters
        .filter((parameter) => parameter.in === 'query' && parameter.name !== 'seat')
        .flatMap((parameter) => Array(invent.pick([0, 0, 1, 1, 1, 2])).fill(parameter))
        .map(({ name, schema }) => `${name}=${inUrl(invent.value(schema, name === 'as' ? 'seat' : name, 3))}`);
      const input = invent.value(requestBody?.content['application/json']?.schema ?? {}, '', 4);
      const json = JSON.stringify(path.endsWith('/links') ? { ...input, revoke: undefined } : input);
      const sent = {
        token: description?.startsWith('For the host') ? HOST_KEY : gm.token,
        body:
          method === 'GET'
            ? undefined
            : invent.pick([json, json, json, json.slice(1), '', '['.repeat(5000) + ']'.repeat(5000)]),
        headers: {
          'content-type': invent.oneIn(3) ? invent.pick(types) : types[0],
          ...(invent.oneIn(5) && {
            'x-forwarded-host': invent.pick(['[', 'a b', 'x:y', '']),
            'x-forwarded-proto': 'file',
          }),
          ...(invent.oneIn(5) && {
            cookie: invent.pick(['dracones=%E0', '=', '__proto__=1', 'dracones']),
            range: 'bytes=9-1',
          }),
        },
      };
      const url = `${filled}?${query.join('&')}`;
      judge(faults, { method, url, ...sent, token: undefined }, await server.request(method, url, sent));
    }
  }
  expect(Object.fromEntries(faults)).toEqual({});
  expect((await gm.get('')).status).toBe(200);
});
