import { sameName } from '../../common/names.ts';
import type { Refusal } from '../../common/refusal.ts';
import { counted } from '../../common/words.ts';
import type { Sheet } from './sheet.ts';

/** A language as the sheet spells it, if the character knows it. */
export function spellingOf(sheet: Pick<Sheet, 'languages'>, language: string): string | undefined {
  return sheet.languages.find((known) => sameName(known, language));
}

/** Speaking and reading alike. No language is free, not even Common (S14, SR9). */
export function knows(sheet: Pick<Sheet, 'languages'>, language: string): boolean {
  return spellingOf(sheet, language) !== undefined;
}

export function whyNotLearn(sheet: Pick<Sheet, 'languages' | 'maxLanguages'>, language: string): Refusal | undefined {
  if (knows(sheet, language)) {
    return { code: 'language-known', detail: `This character already knows ${language}.`, field: 'language' };
  }
  if (sheet.languages.length >= sheet.maxLanguages) {
    const detail = `This character can know only ${counted(sheet.maxLanguages, 'language')}. An advance buys one more.`;
    return { code: 'too-many-languages', detail, field: 'language' };
  }
}

export function learn(sheet: Sheet, language: string): Sheet {
  return knows(sheet, language) ? sheet : { ...sheet, languages: [...sheet.languages, language] };
}
