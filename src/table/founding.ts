import { z } from 'zod/v4';
import { action, onlyGm } from './actions/action.ts';
import { name } from './actions/inputs.ts';
import { EVERYONE } from './audience.ts';
import { addPack } from './content/campaign-packs.ts';
import type { Game } from './game.ts';
import { MAIN_SCENE, SCENE, TABLE_TALK } from './scenes/scene.ts';
import { SETTINGS } from './settings.ts';

/** Not for seats to send: the first action of every campaign. */
export function found(game: Game) {
  return action({
    summary: 'Names a new campaign, and gives it its two scenes and its starter pack.',
    input: z.strictObject({ name, starterPack: z.string() }),
    outsideUndo: true,
    may: onlyGm,
    run(table, input) {
      table.put(SCENE, { id: MAIN_SCENE, title: 'The story', audience: EVERYONE, closed: false });
      table.put(SCENE, { id: TABLE_TALK, title: 'Table talk', audience: EVERYONE, closed: false });
      table.put(SETTINGS, { id: 'table', values: { name: input.name } });
      addPack(table, game, input.starterPack);
    },
  });
}
