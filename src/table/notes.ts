import { z } from 'zod/v4';
import { action, itsPlayer, onlyGm } from './actions/action.ts';
import { id, longText } from './actions/inputs.ts';
import type { Kind } from './records/records.ts';

/** A character's private notes under its id, and the GM's own under `GM_NOTES`. */
export const NOTE: Kind<{ readonly id: string; readonly text: string }> = { name: 'note', undoable: false };
export const GM_NOTES = 'gm';

export const noteActions = {
  'note.set': action({
    summary: 'Writes the private notes of a character or, without one, the GM’s notes.',
    input: z.strictObject({ character: id.optional(), text: longText() }),
    outsideUndo: true,
    may: (table, { character }) => (character ? itsPlayer(table, { character }) : onlyGm(table, {})),
    run: (table, { character = GM_NOTES, text }) => table.put(NOTE, { id: character, text }),
  }),
};
