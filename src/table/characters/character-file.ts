import { z } from 'zod/v4';
import { refuse } from '../../common/refusal.ts';
import { action, delegate, onlyGm } from '../actions/action.ts';
import type { Game } from '../game.ts';
import type { Records } from '../records/records.ts';
import type { Character } from './character.ts';

const FORMAT = 'dracones-character';
const VERSION = 1;

const characterFile = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  game: z.string().max(80),
  character: z.record(z.string(), z.unknown()),
});

export type CharacterFile = z.output<typeof characterFile>;

export function exportCharacter(records: Records, game: Game, character: Character): CharacterFile {
  return { format: FORMAT, version: VERSION, game: game.id, character: game.portable(records, character) };
}

export function characterFileActions(game: Game) {
  return {
    'character.import': action({
      summary: 'Brings in an exported character, ready to be claimed or handed to a seat.',
      input: z.strictObject({ file: z.unknown().describe('The exported JSON, as a value.') }),
      may: onlyGm,
      run(table, input) {
        const file = characterFile.safeParse(input.file).data;
        if (!file) refuse('not-a-character', 'That is not a character exported from Dracones.', 'file');
        if (file.version > VERSION)
          refuse('newer-file', 'That character comes from a newer Dracones. Upgrade this one first.', 'file');
        if (file.game !== game.id)
          refuse('other-game', `That character is for another game than ${game.name}.`, 'file');
        return delegate(table, game.actions, 'character.restore', file.character);
      },
    }),
  };
}
