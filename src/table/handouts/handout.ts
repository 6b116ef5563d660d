import type { Audience } from '../audience.ts';
import { LIMITS } from '../limits.ts';
import type { Passage } from '../posts/passage.ts';
import type { Kind } from '../records/records.ts';

/** A letter, a map or an inscription, kept on a shelf beside the story. */
export interface Handout {
  readonly id: string;
  readonly title: string;
  readonly source: string;
  readonly passages: readonly Passage[];
  readonly picture: string | null;
  readonly audience: Audience;
}

export const HANDOUT: Kind<Handout> = { name: 'handout', undoable: false, most: LIMITS.handouts };
