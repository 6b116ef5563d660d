import type { Audience } from '../audience.ts';
import { LIMITS } from '../limits.ts';
import type { Kind } from '../records/records.ts';

/** A titled thread of the feed. Its entries, prompts and fight have its audience. */
export interface Scene {
  readonly id: string;
  readonly title: string;
  readonly audience: Audience;
  readonly closed: boolean;
}

export const SCENE: Kind<Scene> = { name: 'scene', undoable: false, most: LIMITS.scenes };

/** Every campaign has these two, always open to all. */
export const MAIN_SCENE = 'main';
export const TABLE_TALK = 'talk';
