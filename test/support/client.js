import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

export const HOST_KEY = 'a-host-key-for-tests-0123456789abcdef';

function succeeded(response) {
  if (!response.ok) throw new Error(`${response.status} ${response.text}`);
  return response.json;
}

/** Resolves to the first truthy value of `condition`. */
export async function eventually(condition, what = String(condition)) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(15)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`Never happened: ${what}`);
}

/** Opens a WebSocket. `messages` collects its texts, and `closed` resolves to its close code. */
export async function openSocket(url, headers) {
  const socket = new WebSocket(url.replace('http', 'ws'), { headers });
  const messages = [];
  let pongs = 0;
  socket.addEventListener('message', ({ data }) => (data === 'pong' ? pongs++ : messages.push(data)));
  const closed = once(socket, 'close').then(
    ([{ code }]) => code,
    () => {},
  );
  await new Promise((resolve, reject) =>
    Object.assign(socket, { onopen: resolve, onerror: () => reject(new Error('refused')) }),
  );
  return {
    messages,
    closed,
    close: () => socket.close(),
    /** Resolves once all that the server has sent so far has arrived. */
    async settled() {
      const before = pongs;
      socket.send('ping');
      await eventually(() => pongs > before, 'a pong');
    },
  };
}

/** Talks to the server at `url` as a program does. */
export function clientOf(url) {
  async function request(method, path, { token, body, headers } = {}) {
    const isJson = body !== undefined && typeof body !== 'string' && !ArrayBuffer.isView(body);
    const response = await fetch(url + path, {
      method,
      body: isJson ? JSON.stringify(body) : body,
      headers: {
        ...(isJson && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
    });
    const text = await response.text();
    const json = text && /[/+]json(;|$)/.test(response.headers.get('content-type')) ? JSON.parse(text) : undefined;
    return { status: response.status, ok: response.ok, headers: response.headers, text, json };
  }

  /** Takes what creating or joining answered, from this server or an earlier one on the same data. */
  function seatAt(credentials) {
    const { campaign, token } = credentials;
    const path = `/api/campaigns/${campaign}`;
    const seat = {
      ...credentials,
      credentials,
      id: credentials.seat,
      path,
      request: (method, tail, options) => request(method, path + tail, { token, ...options }),
      get: (tail) => seat.request('GET', tail),
      /** The whole response, refused or not. */
      send: (type, input, headers) => seat.request('POST', '/actions', { body: { type, ...input }, headers }),
      /** `{ id, result }`; throws if refused. */
      action: async (type, input) => succeeded(await seat.send(type, input)),
      act: async (type, input) => (await seat.action(type, input)).result,
      view: async () => succeeded(await seat.get('')),
      feed: async (query = 'limit=200') => succeeded(await seat.get(`/feed?${query}`)).entries,
      listen: () => openSocket(`${url}${path}/live`, { authorization: `Bearer ${token}` }),
    };
    return seat;
  }

  const join = async (invite, name) =>
    seatAt(succeeded(await request('POST', '/api/join', { body: { invite, name } })));

  /** A new campaign with a GM and two players. */
  async function openTable(game = 'here-be-dragons', more = {}) {
    const body = { name: 'The Lost Map', game, gm: 'Keeper', ...more };
    const gm = seatAt(succeeded(await request('POST', '/api/campaigns', { token: HOST_KEY, body })));
    return { gm, one: await join(gm.invite, 'One'), two: await join(gm.invite, 'Two') };
  }

  /** Talks as a page of this server does: with its origin, and the cookies that it was given. */
  function browser(always = {}) {
    const cookies = new Map();
    const headers = () => ({ origin: url, cookie: [...cookies.values()].join('; '), ...always });
    return {
      headers,
      async request(method, path, options) {
        const response = await request(method, path, { ...options, headers: { ...headers(), ...options?.headers } });
        for (const cookie of response.headers.getSetCookie()) cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
        return response;
      },
    };
  }

  return { url, request, seatAt, join, openTable, browser };
}
