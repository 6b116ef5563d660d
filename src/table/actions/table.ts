import { sameName } from '../../common/names.ts';
import { type Refusal, Refused, refuse } from '../../common/refusal.ts';
import type { DiceByRole } from '../../dice/dice.ts';
import { type Audience, admits, EVERYONE, GM_ONLY, type Reader, seatKey } from '../audience.ts';
import { type Character, characters, controls, findCharacter } from '../characters/character.ts';
import type { Entry, Post } from '../feed/entry.ts';
import type { Fact } from '../feed/fact.ts';
import { Draft } from '../records/draft.ts';
import type { Snapshot } from '../records/snapshot.ts';
import { MAIN_SCENE, SCENE, type Scene } from '../scenes/scene.ts';
import type { Basis, Step } from '../undo/journal.ts';
import type { DiceCup } from './dice-cup.ts';

/** One refusal for both "forbidden" and "not found", so that neither gives the other away. */
export const NOT_YOURS: Refusal = { code: 'not-found', detail: 'That is not there, or is not yours to use.' };

export function notYours(): never {
  throw new Refused(NOT_YOURS);
}

/** A rule's refusal. The GM may send the action again with `override`. */
export interface Overridable extends Refusal {
  readonly overridable: boolean;
}

export interface Occasion {
  /** The action's id, and its entry's. */
  readonly id: string;
  readonly version: number;
  readonly now: number;
  readonly actor: Reader;
  readonly scene: string | undefined;
  readonly override: boolean;
  readonly cup: DiceCup;
  readonly newId: () => string;
}

/** The action that made the card, which differs from the one sent when that answered a prompt. */
interface Subject {
  readonly type: string;
  readonly input: Readonly<Record<string, unknown>>;
  readonly amendable: boolean;
  readonly outsideUndo: boolean;
}

/** All that an action can reach: the records, the dice, and the entry that it is making. */
export class Table extends Draft {
  readonly occasion: Occasion;
  #scene: string;

  /** Who sees this action's card, within its scene. */
  audience: Audience = EVERYONE;
  /** Set where a player may not undo their own action, although it rolled no dice. */
  undoneByGmOnly = false;
  readonly facts: Fact[] = [];
  readonly overrides: Fact[] = [];
  post: Post | undefined;
  subject: Subject | undefined;
  /** What this action changed of the past. */
  readonly revised: { entries: { entry: Entry; basis?: Basis }[]; steps: Step[] } = { entries: [], steps: [] };

  constructor(base: Snapshot, occasion: Occasion) {
    super(base, occasion.version);
    this.occasion = occasion;
    this.#scene = MAIN_SCENE;
    if (occasion.scene !== undefined) this.moveTo(occasion.scene);
  }

  get id(): string {
    return this.occasion.id;
  }

  get actor(): Reader {
    return this.occasion.actor;
  }

  newId(): string {
    return this.occasion.newId();
  }

  get scene(): Scene {
    return this.get(SCENE, this.#scene) ?? notYours();
  }

  /** Takes the action to the scene of the fight or prompt that it belongs to. */
  moveTo(scene: string): void {
    this.#scene = scene;
    if (!admits(this.scene.audience, this.actor)) notYours();
  }

  /** Refuses if the action has moved out of the private scene that it was sent to, where other seats would see it. */
  mustStayPrivate(): void {
    const named = this.get(SCENE, this.occasion.scene ?? MAIN_SCENE);
    if (!named?.audience || named.id === this.#scene) return;
    refuse('other-scene', `That belongs in “${this.scene.title}”, not in “${named.title}”. Open that scene first.`);
  }

  /** A character that the actor may know of. */
  character(id: string): Character {
    const character = findCharacter(this, id);
    if (character && admits(character.audience, this.actor)) return character;
    const [named] = characters(this, ({ name, audience }) => admits(audience, this.actor) && sameName(name, id));
    return named ? refuse(NOT_YOURS.code, `Send ${named.name}’s id, ${named.id}, in place of the name.`) : notYours();
  }

  /** Dice by role. `whose` says which character rolls each role, since players may enter only their own dice. */
  dice(whose?: Character | ((role: string) => Character | undefined)): DiceByRole {
    return (role) => {
      const owner = typeof whose === 'function' ? whose(role) : whose;
      const enterable = owner ? controls(this.actor, owner) : this.actor.gm || whose === undefined;
      return this.occasion.cup.for(role, { enterable, whose: owner?.name });
    };
  }

  /** Applies a rule's refusal, unless the GM overrides it. `audience` is who learns of the override. */
  enforce(refusal: Refusal | undefined, audience: Audience = EVERYONE): void {
    if (!refusal) return;
    if (!this.occasion.override) throw new Refused<Overridable>({ ...refusal, overridable: this.actor.gm });
    this.overrides.push({ text: `The GM overrode: ${refusal.detail}`, audience, tone: 'aside' });
  }

  /** Adds lines to this action's card. */
  tell(...facts: readonly Fact[]): void {
    this.facts.push(...facts);
  }

  /** Narrows the card to what a `secret` input asks for. */
  keepSecret(secret: boolean | 'gm' | undefined): void {
    const { seat } = this.actor;
    if (secret) this.audience = secret === true && seat ? [seatKey(seat)] : GM_ONLY;
  }

  /** Whether every seat sees this action's card. If not, it must leave no public trace, such as a tick. */
  get isPublic(): boolean {
    return this.audience === EVERYONE && this.scene.audience === EVERYONE;
  }
}
