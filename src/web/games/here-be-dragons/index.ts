import { lazy } from 'react';
import type { GamePage } from '../game-page.ts';
import type { Types } from './campaign.ts';
import { Sheet } from './sheet/sheet.tsx';
import { Summary, sheetLines } from './sheet/summary.tsx';
import './here-be-dragons.css';

export const page: GamePage<Types> = {
  Creation: lazy(() => import('./creation.tsx')),
  Sheet,
  Summary,
  TableSections: lazy(() => import('./table-sections.tsx')),
  CallFields: lazy(() => import('./gm/call-fields.tsx')),
  AnswerFields: lazy(() => import('./rolls/answer-fields.tsx')),
  AmendFields: lazy(() => import('./gm/amend-fields.tsx')),
  Reference: lazy(() => import('./reference.tsx')),
  sheetLines,
  hasTurnOrder: true,
};
