import { fold } from '../../common/names.ts';
import type { Refusal } from '../../common/refusal.ts';
import { counted } from '../../common/words.ts';
import { addFeature, whyNotAddFeature } from './features.ts';
import { learn } from './languages.ts';
import type { Defence, Feature, Sheet } from './sheet.ts';
import { STARTING_NUMBERS, type StartingNumbers } from './starting-numbers.ts';

/** What a player chooses for a new character. */
export interface Choices {
  readonly background: string;
  readonly languages?: readonly string[];
  readonly features?: readonly Feature[];
  readonly defence?: Defence;
}

export function whyNotCreate(choices: Choices, numbers: StartingNumbers = STARTING_NUMBERS): Refusal | undefined {
  const { languages = [], features = [] } = choices;
  if (new Set(languages.map(fold)).size > numbers.maxLanguages) {
    const detail = `A new character knows at most ${counted(numbers.maxLanguages, 'language')}.`;
    return { code: 'too-many-languages', detail, field: 'languages' };
  }
  if (features.length > numbers.features) {
    const detail = `A new character in this campaign has at most ${counted(numbers.features, 'feature')}.`;
    return { code: 'too-many-features', detail, field: 'features' };
  }
  for (const [index, feature] of features.entries()) {
    const refusal = whyNotAddFeature({ features: features.slice(0, index) }, feature);
    if (refusal) return { ...refusal, field: 'features' };
  }
}

export function newSheet(choices: Choices, numbers: StartingNumbers = STARTING_NUMBERS): Sheet {
  const { background, languages = [], features = [], defence = { style: 'dodge' } } = choices;
  const blank: Sheet = {
    background,
    hitDie: numbers.hitDie,
    hitPoints: numbers.hitDie,
    extraHitPoints: 0,
    proficiency: numbers.proficiency,
    languages: [],
    maxLanguages: numbers.maxLanguages,
    items: [],
    maxItems: numbers.maxItems,
    features: [],
    advances: 0,
    defence,
  };
  return features.reduce(addFeature, languages.reduce(learn, blank));
}
