import type { Game } from '../../table/game.ts';
import { advancementActions } from './actions/advancement.ts';
import { attackActions } from './actions/attack.ts';
import { check } from './actions/check.ts';
import { conflictActions } from './actions/conflict.ts';
import { creationActions } from './actions/creation.ts';
import { editingActions } from './actions/editing.ts';
import { featureActions } from './actions/features.ts';
import { difference, hitPointActions } from './actions/hit-points.ts';
import { itemActions } from './actions/items.ts';
import { portable, restore } from './actions/portable.ts';
import { type ConflictView, passTurn, seeFight, turns } from './conflict.ts';
import { fightFile } from './fight-file.ts';
import { languageKeys, languageTag } from './languages.ts';
import { sample } from './sample.ts';
import { numbers } from './schemas.ts';
import { sections } from './sections.ts';
import { type SheetView, seeSheet } from './see-sheet.ts';

export const storyD20: Game<SheetView, ConflictView> = {
  id: 'story-d20',
  name: 'Story d20',
  sections,
  numbers,
  actions: {
    ...creationActions,
    'character.restore': restore,
    check,
    ...attackActions,
    ...featureActions,
    ...hitPointActions,
    ...itemActions,
    ...advancementActions,
    ...conflictActions,
    ...editingActions,
  },
  seeSheet,
  seeFight,
  turns,
  passTurn,
  calls: {
    open: ['proficiency', 'advantage', 'disadvantage', 'effects', 'item'],
    describe: (_, { about }) => (typeof about === 'string' && about) || 'a check',
  },
  difference,
  portable,
  keys: languageKeys,
  tags: { language: languageTag },
  fightFile,
  sample,
};
