import { afterAll, beforeAll, expect, test } from 'vitest';
import { startServer } from '../../../test/support/server.js';
import { Refused } from '../../common/refusal.ts';
import { withQuery } from '../api/campaign-api.ts';
import { Feed } from './feed.ts';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

/** A player's feed over a story of `length` numbered posts. */
async function story(length) {
  const { gm, one } = await server.openTable();
  const say = async (text) => (await gm.action('post', { text: String(text) })).id;
  const ids = [];
  for (let number = 0; number < length; number++) ids.push(await say(number));
  async function get(path, query = {}) {
    const { ok, json } = await one.get(withQuery(path, query));
    if (!ok) throw new Refused(json);
    return json;
  }
  const feed = new Feed({ get }, 'main');
  const held = () => feed.read().entries.flatMap(({ id, post }) => (post ? id : []));
  return { gm, say, ids, feed, held, seen: (id) => get(`/feed/${id}`) };
}

test('the window slides to the first entry and back to the last, with no gap and no repeat', async () => {
  const { feed, ids, held } = await story(260);
  const expectUnbroken = () => expect(ids.join()).toContain(held().join());
  await feed.open();
  while (feed.read().hasOlder) await feed.older().then(expectUnbroken);
  expect(held()[0]).toBe(ids[0]);
  expect(feed.read()).toMatchObject({ hasNewer: true, entries: { length: 200 } });
  while (feed.read().hasNewer) await feed.newer().then(expectUnbroken);
  expect(held()).toEqual(ids.slice(-200));
});

test('a push that arrives during a fetch is kept, and kept once', async () => {
  const { feed, ids, say, held, seen } = await story(2);
  const latest = await seen(await say('latest'));
  await Promise.all([feed.open(), feed.receive({ entries: [latest] })]);
  expect(held()).toEqual([...ids, latest.id]);
});

test('a new entry does not join a window that stops short of the end', async () => {
  const { feed, ids, say, held, seen } = await story(60);
  await feed.open(ids[0]);
  await feed.receive({ entries: [await seen(await say('latest'))] });
  expect(held()).toEqual(ids.slice(0, 41));
});

test('a whisper that is revealed takes its place in the past', async () => {
  const { gm, feed, ids, say, held, seen } = await story(1);
  const [whisper, after] = [await say('/w Two psst'), await say('after')];
  await feed.open();
  const { post } = (await gm.get(`/feed/${whisper}`)).json;
  await gm.act('passage.reveal', { entry: whisper, passage: post.passages[0].id });
  await feed.receive({ revised: [await seen(whisper)] });
  expect(held()).toEqual([...ids, whisper, after]);
});

test('a link to an entry that the seat may not read opens the latest instead', async () => {
  const { feed, ids, say, held } = await story(3);
  await feed.open(await say('/w Two psst'));
  expect(held()).toEqual(ids);
});
