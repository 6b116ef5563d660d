import type { Game } from '../../table/game.ts';
import { adjustmentActions, difference } from './actions/adjustment.ts';
import { attackActions } from './actions/attack.ts';
import { checkActions, describeCall } from './actions/checks.ts';
import { creationActions, portable } from './actions/creation.ts';
import { developmentActions } from './actions/development.ts';
import { fightActions } from './actions/fight.ts';
import { gearActions } from './actions/gear.ts';
import { healingActions } from './actions/healing.ts';
import { turnActions } from './actions/turns.ts';
import { NUMBERS, SECTIONS } from './content.ts';
import { fightFile } from './fight-file.ts';
import { passTurn, turns } from './fights.ts';
import { sample } from './sample.ts';
import { type FightView, type SheetView, seeFight, seeSheet } from './view.ts';

export const hereBeDragons: Game<SheetView, FightView> = {
  id: 'here-be-dragons',
  name: 'Here Be Dragons',
  sections: SECTIONS,
  numbers: NUMBERS,
  actions: {
    ...creationActions,
    ...checkActions,
    ...attackActions,
    ...healingActions,
    ...gearActions,
    ...fightActions,
    ...turnActions,
    ...developmentActions,
    ...adjustmentActions,
  },
  seeSheet,
  seeFight,
  turns,
  passTurn,
  calls: { open: ['perks'], describe: describeCall },
  difference,
  portable,
  fightFile,
  sample,
};
