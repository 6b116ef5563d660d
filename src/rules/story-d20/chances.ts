import { parse } from '../../dice/parse.ts';
import { compare, type Distribution, distributionOf } from '../../odds/distribution.ts';
import { type Attempt, type Edge, edgeOf } from './check.ts';

const D20S: Record<Edge, string> = { none: 'd20', cancelled: 'd20', advantage: '2d20kh1', disadvantage: '2d20kl1' };

function facesOf(tried: Attempt): Distribution {
  return distributionOf(parse(D20S[edgeOf(tried)]));
}

export function chanceToSucceed(tried: Attempt, difficulty: number): number {
  return facesOf(tried).atLeast(difficulty - tried.bonus);
}

export function chanceToHit(attack: Attempt, defence: Attempt): number {
  return compare(facesOf(attack), facesOf(defence), attack.bonus - defence.bonus).win;
}
