import { lazy } from 'react';
import { plays } from '../../campaign/context.ts';
import type { GamePage } from '../game-page.ts';
import { AnswerFields } from './rolls/answer-fields.tsx';
import { Sheet, Summary } from './sheet/sheet.tsx';
import { isKnown, type Story } from './story.ts';
import { TableSections } from './table-sections.tsx';
import { sheetLines } from './words.ts';
import './story.css';

export const page: GamePage<Story> = {
  Creation: lazy(() => import('./creation.tsx')),
  Sheet,
  Summary,
  TableSections,
  CallFields: lazy(() => import('./gm/call-fields.tsx')),
  AnswerFields,
  AmendFields: lazy(() => import('./gm/amend-fields.tsx')),
  Reference: lazy(() => import('./reference.tsx')),
  sheetLines,
  tags(speaker, { view, content }) {
    const speakers = speaker ? [speaker] : view.characters.filter((character) => !view.me.gm && plays(view, character));
    const known = speakers.filter(isKnown).flatMap(({ languages }) => languages);
    const choices = [...new Set([...known, ...(view.me.gm ? content.entries.languages.map(({ name }) => name) : [])])];
    return choices.length > 0 ? [{ label: 'Speak in…', tag: 'language', choices }] : [];
  },
};
