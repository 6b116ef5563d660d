import { expect, test } from 'vitest';
import { withFaces } from '../../../test/support/here-be-dragons-rules.js';
import {
  advance,
  afterFight,
  endTurn,
  extraAttackers,
  joinFight,
  newSheet,
  partyHasFallen,
  reorder,
  rollInitiative,
  spend,
  startFight,
  whoIsUp,
  whyNotSpend,
  whyNotTheirTurn,
  withStrikes,
} from './index.ts';

/** Player characters have ids in capitals. */
function fighter(id, face, reactions = 0) {
  const entrant = { id, player: id === id.toUpperCase(), sheet: newSheet({ abilities: { Reactions: reactions } }) };
  return withFaces([face], (dice) => rollInitiative(entrant, dice())).fighter;
}
const lineUp = (ids) => startFight([...ids].map((id, index) => fighter(id, 10 - index)));
const orderOf = (fight) => fight.order.map(({ id }) => id).join('');
const everyone = () => true;

function nextTurns(start, count, isReady = everyone) {
  let fight = advance(start, isReady);
  return Array.from({ length: count }, () => {
    const [id] = whoIsUp(fight, isReady);
    const turn = id + fight.round;
    fight = endTurn(fight, id, isReady);
    return turn;
  }).join(' ');
}

test('H10: initiative is d10 + Reactions, rolled once, and every round runs from highest to lowest', () => {
  const fight = startFight([fighter('a', 6, 1), fighter('b', 4, 4), fighter('c', 2)]);
  expect(fight.order.map(({ initiative }) => initiative)).toEqual([8, 7, 2]);
  expect(nextTurns(fight, 5)).toBe('b1 a1 c1 b2 a2');
});

test('HR2: initiative does not explode', () => {
  expect(fighter('a', 10).initiative).toBe(10);
});

test('H11: a character has one Move and one Action per round', () => {
  const acted = spend(lineUp('A'), 'Action', 'A');
  expect(whyNotSpend(acted, 'Action', 'A', 'Ann')).toBeDefined();
  expect(whyNotSpend(acted, 'Move', 'A', 'Ann')).toBeUndefined();
  expect(whyNotSpend(spend(acted, 'Move', 'A'), 'Move', 'A', 'Ann')).toBeDefined();
  expect(whyNotSpend(endTurn(acted, 'A', everyone), 'Action', 'A', 'Ann')).toBeUndefined();
});

test('HR3: ties go to higher Reactions, then to player characters, then to the order listed', () => {
  expect(orderOf(startFight([fighter('b', 5), fighter('a', 5), fighter('C', 5), fighter('d', 4, 1)]))).toBe('dCba');
});

test('HR3: a late arrival rolls and slots in, and waits for the next round if their place has gone by', () => {
  const underWay = endTurn(startFight([fighter('a', 9), fighter('b', 6), fighter('c', 2)]), 'a', everyone);
  expect(nextTurns(joinFight(underWay, fighter('x', 4)), 3)).toBe('b1 x1 c1');
  expect(nextTurns(joinFight(underWay, fighter('x', 7)), 4)).toBe('b1 c1 a2 x2');
});

test('HR3: whoever is out is skipped, and does not get that turn back when healed', () => {
  const butB = (id) => id !== 'b';
  expect(nextTurns(lineUp('abc'), 3, butB)).toBe('a1 c1 a2');
  expect(nextTurns(endTurn(lineUp('abc'), 'a', butB), 3)).toBe('c1 a2 b2');
});

test('with everyone out, nobody is up and the round stands', () => {
  const stalled = advance(lineUp('ab'), () => false);
  expect([stalled.round, whoIsUp(stalled, () => false)]).toEqual([1, []]);
});

test('HR4: the Action is spent on the character’s own turn', () => {
  const up = whoIsUp(lineUp('AB'), everyone);
  expect([whyNotTheirTurn(up, 'A', 'Ann'), whyNotTheirTurn(up, 'B', 'Bo')?.code]).toEqual([undefined, 'not-your-turn']);
});

test('reordering gives nobody a second turn', () => {
  expect(nextTurns(reorder(endTurn(lineUp('abc'), 'a', everyone), 'a', 2), 5)).toBe('b1 c1 b2 c2 a2');
});

test('by post, neighbouring player characters or the whole party act in any order', () => {
  const fight = lineUp('xABcD');
  expect(whoIsUp(fight, everyone, 'party')).toEqual(['x']);
  const later = endTurn(fight, 'x', everyone);
  expect(whoIsUp(later, everyone, 'neighbours')).toEqual(['A', 'B']);
  expect(whoIsUp(endTurn(later, 'B', everyone), everyone, 'party')).toEqual(['A', 'D']);
});

test('HR7: the extra attackers are the allies who already attacked that target this round', () => {
  const attacks = [
    ['a', 'X'],
    ['a', 'X'],
    ['b', 'Y'],
    ['Y', 'X'],
  ];
  const { strikes } = attacks.reduce(
    (fight, [attacker, target]) => withStrikes(fight, attacker, [target]),
    lineUp('abcXY'),
  );
  const gang = (attacker) => extraAttackers(strikes, { attacker, side: 'Foes', target: 'X' });
  expect([gang('c'), gang('a')]).toEqual([1, 0]);
  expect(lineUp('Ab').order.map(({ side }) => side)).toEqual(['Heroes', 'Foes']);
});

test('H17, HR10: when a fight ends, named characters at 0 return to 1, and unnamed ones stay out', () => {
  const after = (named, health) => afterFight({ ...newSheet({ named }), health }).health;
  expect([after(true, 0), after(true, 4), after(false, 0)]).toEqual([1, 4, 0]);
});

test('H19: the party has fallen when every player character is at 0', () => {
  expect([[0, 0], [0, 1], []].map((party) => partyHasFallen(party.map((health) => ({ health }))))).toEqual([
    true,
    false,
    false,
  ]);
});
