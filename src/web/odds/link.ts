import type { BandChances } from '../../odds/bands.ts';
import type { Question } from './comparison.ts';

/** As many lines as a chart can tell apart. */
export const MOST_ROLLS = 6;

export type Measure = keyof BandChances;

export const MEASURES: Readonly<Record<Measure, string>> = {
  atLeast: 'At least',
  exactly: 'Exactly',
  atMost: 'At most',
};

/** Everything chosen on the odds page, which is everything that its link holds. */
export interface Choices extends Question {
  readonly measure: Measure;
}

const EXAMPLE: Choices = { rolls: ['2d10!+5', '1d20+4', '1d20+4 adv'], target: 18, measure: 'atLeast' };

const isMeasure = (word: string): word is Measure => Object.hasOwn(MEASURES, word);

export function choicesIn(search: string): Choices {
  const query = new URLSearchParams(search);
  if (!query.has('roll')) return EXAMPLE;
  const target = Number.parseFloat(query.get('target') ?? '');
  const measure = query.get('show') ?? '';
  return {
    rolls: query.getAll('roll').slice(0, MOST_ROLLS),
    target: Number.isFinite(target) ? target : undefined,
    measure: isMeasure(measure) ? measure : 'atLeast',
  };
}

export function searchFor({ rolls, target, measure }: Choices): string {
  const query = new URLSearchParams(rolls.map((roll) => ['roll', roll]));
  if (target !== undefined) query.set('target', `${target}`);
  if (measure !== 'atLeast') query.set('show', measure);
  return `?${query}`;
}
