import { characterActions } from '../characters/actions.ts';
import { characterFileActions } from '../characters/character-file.ts';
import { contentActions } from '../content/content-actions.ts';
import type { Game } from '../game.ts';
import { handoutActions } from '../handouts/actions.ts';
import { noteActions } from '../notes.ts';
import { discordActions } from '../notices/discord.ts';
import { postActions } from '../posts/actions.ts';
import { promptActions } from '../prompts/actions.ts';
import { rollActions } from '../roll.ts';
import { sceneActions } from '../scenes/actions.ts';
import { seatActions } from '../seats/actions.ts';
import { settingsActions } from '../settings-actions.ts';
import { amendActions } from '../undo/amend.ts';
import { undo } from '../undo/undo.ts';
import type { Actions } from './action.ts';

/** Every action that a seat can send at a table of this game. */
export function allActions(game: Game, discordOrigin: string): Actions {
  const moves = { ...rollActions, ...game.actions, ...contentActions(game) };
  return {
    ...postActions(game),
    ...moves,
    ...promptActions(game, moves),
    undo,
    ...amendActions(game, moves),
    ...characterActions,
    ...characterFileActions(game),
    ...handoutActions(game),
    ...noteActions,
    ...sceneActions,
    ...seatActions,
    ...settingsActions(game),
    ...discordActions(discordOrigin),
  };
}
