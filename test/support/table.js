import { Campaigns } from '../../src/campaigns/index.ts';
import { SeatReading } from '../../src/campaigns/seat-reading.ts';
import { testStore } from './databases.js';
import { rejectionOf } from './refusals.js';

function rethrow(error) {
  throw error;
}

/** One seat's way to the table, without HTTP. What it reads has been through JSON, as it would on the wire. */
export function seatAt(campaign, id) {
  const wire = (value) => JSON.parse(JSON.stringify(value));
  const reading = () => new SeatReading(campaign, id);
  const seat = {
    id,
    reading,
    action: (type, input, key) => campaign.act(id, wire({ ...input, type }), key),
    act: async (type, input) => (await seat.action(type, input)).result,
    createCharacter: async (input) => (await seat.act('character.create', input)).character,
    refused: (type, input) => rejectionOf(seat.action(type, input)),
    view: () => wire(reading().view()),
    sheet: (character) => seat.view().characters.find((one) => one.id === character),
    /** Newest first. */
    feed: async (query) => wire(await reading().feed.page({ limit: 200, ...query })),
    latest: async () => (await seat.feed({ limit: 1 }))[0],
    /** All that the seat can read, as one text. */
    knows: async () => JSON.stringify([await seat.feed(), seat.view()]),
    /** A list that fills with the seat's pushes, and with `closed` when its connection is ended. */
    listen() {
      const pushes = [];
      campaign.listen(id, { send: (text) => pushes.push(JSON.parse(text)), close: () => pushes.push('closed') });
      return pushes;
    },
  };
  return seat;
}

/**
 * A new campaign on real SQLite, with the GM "Keeper" and the players "One" and "Two".
 * `options` may have a `store`, `sample`, `dice` and `newId`. Time stands still until `wait` moves it on.
 */
export async function openTable(game, { store, sample, ...options } = {}) {
  const world = { store: store ?? (await testStore()), time: Date.UTC(2025, 5, 1) };
  const campaigns = new Campaigns(world.store, { now: () => world.time, ...options });
  const { campaign, seat } = await campaigns.create(
    { name: 'The Lost Map', game, gm: 'Keeper', sample },
    crypto.randomUUID(),
  );
  const sit = async (name) => seatAt(campaign, await campaigns.join(campaign, name));
  const [gm, one, two] = [seatAt(campaign, seat), await sit('One'), await sit('Two')];
  async function wait(hours) {
    world.time += hours * 3_600_000;
    await campaigns.tick(rethrow);
    await campaign.refresh();
  }
  const npc = async (name, input) => (await gm.act('npc.create', { name, ...input })).character;
  return { store: world.store, campaigns, campaign, gm, one, two, sit, npc, wait };
}
