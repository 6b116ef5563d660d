import { expect, test, vi } from 'vitest';
import { SLUG, VERA } from '../../../test/support/moves.js';
import { cardText, openParty } from '../../../test/support/party.js';
import { openTable } from '../../../test/support/table.js';
import { Campaigns } from '../../campaigns/index.ts';

async function openFight() {
  const table = await openTable('here-be-dragons');
  const { gm, one, two } = table;
  const create = async (seat, name, abilities) =>
    (await seat.act('character.create', { name, abilities, perk: 'Luck' })).character;
  const [slug, vera] = [await create(one, 'Slug', SLUG), await create(two, 'Vera', VERA)];
  const { character: thug } = await gm.act('npc.create', { name: 'Thug', named: false });
  await gm.act('settings.change', { pace: 'post', deadlineHours: 48 });
  await gm.act('fight.start', { fighters: [slug, thug, vera], dice: [10, 8, 1] });
  return { ...table, slug, thug, vera };
}

const count = async (seat, search) => (await seat.feed({ search })).length;

test('a deadline brings one reminder, then passes the turn and spends nothing', async () => {
  const { gm, one, slug, thug, wait } = await openFight();
  const sheet = gm.sheet(slug);
  await wait(35);
  expect(await count(one, 'reminder')).toBe(0);
  await wait(1);
  await wait(11);
  expect([await count(one, 'reminder'), gm.view().fight.current]).toEqual([1, slug]);
  await wait(1);
  expect(gm.view()).toMatchObject({ fight: { current: thug }, waitingOn: [gm.id] });
  expect(gm.sheet(slug)).toEqual(sheet);
  await wait(500);
  expect([await count(one, 'deadline has passed'), gm.view().fight.current]).toEqual([1, thug]);
});

test('each turn gets the whole span', async () => {
  const { gm, one, two, wait } = await openFight();
  const [{ dueAt }] = one.view().waits;
  await wait(30);
  await one.act('turn.end');
  await gm.act('turn.end');
  expect(two.view().waits).toMatchObject([{ seat: two.id, dueAt: dueAt + 30 * 3_600_000 }]);
});

test('after an outage the reminder still comes first, and only one process sends it', async () => {
  const { gm, store, slug, campaign } = await openFight();
  const time = gm.view().waits[0].dueAt + 1;
  const restarted = [new Campaigns(store, { now: () => time }), new Campaigns(store, { now: () => time })];
  await Promise.all(restarted.map((campaigns) => campaigns.tick(expect.unreachable)));
  await campaign.refresh();
  expect([await count(gm, 'reminder'), gm.view().fight.current]).toEqual([1, slug]);
});

test('paused deadlines do not run', async () => {
  const { gm, slug, wait } = await openFight();
  await gm.act('settings.change', { deadlinesPaused: true });
  await wait(500);
  expect(gm.view()).toMatchObject({ fight: { current: slug }, waits: [{ dueAt: null }] });
});

test('nobody waits for a seat that is away', async () => {
  const { gm, one, thug, wait } = await openFight();
  await one.act('seat.update', { away: true });
  await wait(0);
  expect(gm.view().fight.current).toBe(thug);
});

test.each(['here-be-dragons', 'story-d20'])(
  '%s: a fight whose fighters are all away does not run by itself',
  async (game) => {
    const { gm, one, wait } = await openTable(game, { sample: true });
    const hero = gm.view().characters.find(({ npc }) => !npc).id;
    const foe = gm.view().characters.find(({ npc }) => npc).id;
    await one.act('character.claim', { character: hero });
    await gm.act('fight.start', { fighters: [hero, foe] });
    await gm.act('character.retire', { character: foe });
    await one.act('seat.update', { away: true });
    for (let tick = 0; tick < 5; tick++) await wait(0);
    expect(await count(gm, 'moves on')).toBeLessThan(2);
  },
);

test('a called check that nobody answers stops holding up the table, and can still be rolled', async () => {
  const { gm, one, pip, wait } = await openParty();
  await gm.act('settings.change', { deadlineHours: 4 });
  await gm.act('call', { characters: [pip], check: { difficulty: 10 } });
  await wait(3);
  await wait(1);
  expect(cardText(await one.latest())).toContain('The deadline has passed');
  expect(one.view()).toMatchObject({ waitingOn: [], prompts: [{ lapsed: true }] });
  expect(await one.act('prompt.answer', { prompt: one.view().prompts[0].id })).toHaveProperty('total');
});

test('a round that ended because its last fighter dropped stays over', async () => {
  const { gm, slug, vera } = await openFight();
  for (let turn = 0; turn < 2; turn++) await gm.act('turn.end');
  for (const health of [0, 3]) await gm.act('character.adjust', { character: vera, health });
  expect(gm.view().fight).toMatchObject({ round: 2, current: slug });
});

test('by post, a GM is pinged once when the NPCs are up', async () => {
  const { gm, one, store } = await openFight();
  const commit = vi.spyOn(store, 'commit');
  await gm.act('discord.connect', { webhook: 'https://discord.com/api/webhooks/1/never-called' });
  await one.act('turn.end');
  await gm.act('roll', { notation: '1d6', secret: true });
  const notices = commit.mock.calls.flatMap(([change]) => change.notices);
  expect(notices).toMatchObject([{ kind: 'awaited', name: 'Keeper', text: 'Thug’s turn' }]);
});
