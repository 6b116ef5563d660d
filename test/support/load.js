import { expect } from 'vitest';

/** The whole feed, oldest first. */
export async function wholeFeed(seat) {
  const all = [];
  for (let page = await seat.feed(); page.length > 0; page = await seat.feed(`limit=200&before=${page.at(-1).id}`)) {
    all.push(...page);
  }
  return all.reverse();
}

/** Actions that each leave records and an entry, so that a half-saved one would show. */
export class Load {
  /** The id of each answered action, by the name of the foe that it made. */
  answered = new Map();
  unanswered = new Set();
  #sent = 0;

  /** Resolves to the response, or to nothing if none came. */
  async send(gm, name = `Foe ${++this.#sent}`) {
    this.unanswered.add(name);
    const response = await gm.send('npc.create', { name }, { 'idempotency-key': name }).catch(() => undefined);
    if (!response?.ok) return response;
    this.answered.set(name, response.json.id);
    this.unanswered.delete(name);
    return response;
  }

  /** Keeps three actions under way until they stop succeeding. Gives the last response of each. */
  untilStopped(gm) {
    return Promise.all(
      Array.from({ length: 3 }, async () => {
        for (;;) {
          const response = await this.send(gm);
          if (!response?.ok) return response;
        }
      }),
    );
  }

  async sendUnansweredAgain(gm) {
    for (const name of [...this.unanswered]) expect((await this.send(gm, name)).ok).toBe(true);
  }

  /** Checks that each answered action is there exactly once, and each other one whole or not at all. */
  async check(gm) {
    const foes = (await gm.view()).characters.map(({ name }) => name);
    const cards = (await wholeFeed(gm)).filter(({ card }) => card?.type === 'npc.create');
    const told = cards.map(({ id, card }) => [card.facts[0].text.match(/Foe \d+/)[0], id]);
    expect(told.map(([name]) => name)).toEqual(foes);
    expect(told.filter(([name]) => !this.unanswered.has(name)).sort()).toEqual([...this.answered].sort());
    expect(new Set(foes).size).toBe(foes.length);
  }
}
