import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { latestCard, storyParty } from '../../../test/support/story-d20.js';
import { openTable } from '../../../test/support/table.js';
import { seededDice } from '../../dice/sources.ts';
import { matchup, waysToAttack } from '../../rules/story-d20/matchup.ts';

describe('an attack', () => {
  test('SR6: takes its target down at 0, leaves the GM a to-do, and healing ends both', async () => {
    const { gm, one, two, aldric, mira } = await storyParty();
    await gm.act('damage', { character: aldric, amount: 5 });
    await gm.act('attack', { character: mira, target: aldric, dice: [15, 2, 4] });
    expect(one.sheet(aldric)).toMatchObject({ hitPoints: 0, down: true });
    expect(gm.view().prompts).toMatchObject([{ kind: 'todo', text: expect.stringContaining('Aldric is down') }]);
    expect(await one.refused('check', { character: aldric })).toMatchObject({ code: 'down' });
    const { total } = await two.act('effect.invoke', { character: mira, effect: 'warm hands', target: aldric });
    expect(one.sheet(aldric)).toMatchObject({ hitPoints: total, down: false });
    expect(gm.view().prompts).toEqual([]);
  });

  test('SR3: meets the standing defence, which only the GM may replace', async () => {
    const { gm, one, two, aldric, mira } = await storyParty();
    const { item } = await two.act('item.add', { character: mira, name: 'Padded coat' });
    await two.act('defence.set', { character: mira, defence: { style: 'absorb', proficiency: 'Drill', item } });
    await one.refused('attack', { character: aldric, target: mira, defence: { style: 'dodge' } });
    await gm.act('attack', { character: aldric, target: mira, dice: [14, 10, 1] });
    expect(await latestCard(one)).toEqual([
      'Aldric attacks Mira [14]',
      'Mira tries to absorb it with Padded coat [14]',
      'Proficiency: Drill',
      'A tie, so a miss',
      'Padded coat: down from d6 to d4 [1]',
    ]);
  });

  test('shows players only the name, band and totals of an NPC', async () => {
    const { gm, one, aldric, npc } = await storyParty();
    const orc = await npc('Orc', { template: 'Orc veteran' });
    const [hammer] = gm.sheet(orc).items;
    await gm.act('attack', { character: orc, target: aldric, item: hammer.id, proficiency: 'Fury', dice: [9, 2, 3] });
    await gm.act('attack', { character: aldric, target: orc, dice: [20, 1, 2, 1] });
    await gm.act('character.adjust', { character: orc, proficiency: 9 });
    expect(await latestCard(one)).toEqual([
      'Aldric attacks Orc [20]',
      'Orc defends [5]',
      'A hit: 2 damage [2]',
      'Orc is hurt',
    ]);
    expect(await one.knows()).not.toMatch(/hammer|Mail|Fury|armour|of 10/);
    expect(one.sheet(orc)).toMatchObject({ band: 'hurt' });
    expect(one.sheet(orc)).not.toHaveProperty('hitPoints');
  });

  test('can wait for the defender to choose and roll, even against a hidden attacker', async () => {
    const { gm, one, two, aldric, npc } = await storyParty();
    const lurker = await npc('Lurker', { hidden: true });
    await gm.act('defence.ask', { character: lurker, target: aldric, modifier: -30 });
    const [{ id: prompt, text }] = one.view().prompts;
    expect(text).toBe('Someone unseen attacks Aldric');
    await two.refused('prompt.answer', { prompt });
    const defence = { style: 'absorb', effects: ['Hold the Line'] };
    expect(await one.act('prompt.answer', { prompt, choices: { defence } })).toEqual({ hit: false });
    expect((await one.latest()).card.facts[1].working).toMatch('Hold the Line 2');
    expect(await one.knows()).not.toMatch(new RegExp(`Lurker|${lurker}`));
    await one.refused('attack', { character: aldric, target: lurker });
  });

  test('asks a defender with real dice for their own d20, and for no other', async () => {
    const { gm, one, aldric, npc } = await storyParty();
    await gm.act('settings.change', { playerDice: true });
    await gm.act('defence.ask', { character: await npc('Wolf'), target: aldric });
    const answer = { prompt: one.view().prompts[0].id, askDice: true };
    expect((await one.refused('prompt.answer', answer)).detail).toBe('Roll a d20 for Aldric’s defence.');
    expect(await one.act('prompt.answer', { ...answer, dice: [20] })).toEqual({ hit: false });
  });

  test('SR2: can have its proficiency struck, and after later play the GM is offered the difference', async () => {
    const { gm, aldric, mira } = await storyParty();
    const { id } = await gm.action('attack', {
      character: aldric,
      target: mira,
      proficiency: 'Luck',
      dice: [9, 12, 3],
    });
    await gm.act('damage', { character: mira, amount: 1 });
    expect(await gm.act('amend', { action: id, changes: { proficiency: null } })).toEqual({ hit: false });
    const [offer] = gm.view().prompts;
    expect(offer.answers[0].label).toBe('Give Mira 3 hit points back');
    await gm.act('prompt.answer', { prompt: offer.id });
    expect(gm.sheet(mira).hitPoints).toBe(5);
  });
});

describe('a conflict', () => {
  test('SR5: enforces no order, shows who has acted, and moves on when everyone has', async () => {
    const { gm, one, two, aldric, mira, npc } = await storyParty();
    const [ogre, lurker] = [await npc('Ogre', { hitPoints: 50 }), await npc('Lurker', { hidden: true })];
    await gm.act('fight.start', { fighters: [aldric, mira, ogre, lurker] });
    await two.act('attack', { character: mira, target: ogre });
    await two.act('attack', { character: mira, target: ogre });
    expect(one.view().fight).toMatchObject({ round: 1, fighters: [aldric, mira, ogre], acted: [mira] });
    expect(one.view().waitingOn).toEqual([gm.id, one.id]);
    await one.act('turn.end', { character: aldric });
    await gm.act('turn.end', { character: ogre });
    expect(one.view().fight).toMatchObject({ round: 2, acted: [] });
  });

  test('takes late arrivals, lets fighters leave, and ends', async () => {
    const { gm, aldric, mira } = await storyParty();
    await gm.act('fight.start', { fighters: [aldric] });
    await gm.act('fight.join', { fighters: [mira] });
    expect(await gm.refused('fight.join', { fighters: [mira] })).toMatchObject({ code: 'already-fighting' });
    await gm.act('fight.leave', { character: aldric });
    await gm.act('round.next');
    expect(gm.view().fight).toMatchObject({ round: 2, fighters: [mira] });
    await gm.act('fight.end');
    expect(gm.view().fight).toBeNull();
  });

  test('passes the turn of a player who misses a deadline or is away, and stands still if all are away', async () => {
    const { gm, one, two, aldric, mira, wait } = await storyParty();
    await gm.act('settings.change', { deadlineHours: 24 });
    await gm.act('fight.start', { fighters: [aldric, mira] });
    await one.act('turn.end', { character: aldric });
    await wait(18);
    await wait(7);
    expect(gm.view().fight.round).toBe(2);
    for (const seat of [one, two]) await seat.act('seat.update', { away: true });
    await wait(100);
    expect(gm.view().fight.round).toBe(2);
  });
});

test('a forecast and the table agree on the same dice', async () => {
  const templates = ['Bandit', 'Town guard', 'Orc veteran', 'Restless skeleton', 'Hedge sorcerer', 'Wolf'];
  const side = fc.array(fc.constantFrom(...templates), { minLength: 1, maxLength: 3 });
  const agree = fc.asyncProperty(fc.tuple(side, side), fc.nat(), async (lineUp, seed) => {
    const { gm } = await openTable('story-d20', { dice: seededDice(seed) });
    const cast = [];
    for (const [side, names] of lineUp.entries()) {
      for (const name of names)
        cast.push({ side, id: (await gm.act('npc.create', { name, template: name })).character });
    }
    const fighter = ({ id }) => ({ name: id, sheet: gm.sheet(id), trained: true });
    const sides = [0, 1].map((side) => ({
      name: `${side}`,
      fighters: cast.filter((one) => one.side === side).map(fighter),
    }));
    const forecast = matchup({ sides }).fight(seededDice(seed));

    const isUp = ({ id }) => !gm.sheet(id).down;
    const foeOf = ({ side }) => cast.find((other) => other.side !== side && isUp(other));
    let rounds = 0;
    for (; cast.every(foeOf); rounds++) {
      for (const attacker of cast) {
        if (!isUp(attacker) || !foeOf(attacker)) continue;
        const [way] = waysToAttack(gm.sheet(attacker.id));
        await gm.act('attack', { character: attacker.id, target: foeOf(attacker).id, proficiency: 'Drill', ...way });
      }
    }
    expect(forecast).toEqual({ winner: cast.find(isUp).side, rounds, down: cast.map((one) => !isUp(one)) });
  });
  await fc.assert(agree, { numRuns: 15 });
});
