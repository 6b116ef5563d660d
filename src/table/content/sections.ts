import type { z } from 'zod/v4';

export interface Named {
  readonly name: string;
  /** Other names that mean this entry. */
  readonly aliases?: readonly string[];
}

/** One kind of content, such as a game's Abilities. */
export interface Section<Entry extends Named = Named> {
  /** "Abilities" */
  readonly label: string;
  /** "Ability" */
  readonly noun: string;
  /** An object. Forms and the JSON Schema are made from it, so give each field a `title` in `.meta()`. */
  readonly entry: z.ZodType<Entry>;
  /** Players never receive it. */
  readonly secret?: boolean;
  /** Players may propose an entry, for the GM to accept. */
  readonly proposable?: boolean;
  /** Fields whose text, list or keys name entries, each with the section that it names. */
  readonly references?: Readonly<Record<string, string>>;
  /** Fields, of an entry or of its parts, that forms offer only for some values of `kind`. */
  readonly onlyFor?: KindsByField;
}

export type KindsByField = Readonly<Record<string, readonly string[]>>;

/** A game's sections, by the key that each has in a pack. */
export type Sections = Readonly<Record<string, Section>>;

export type EntriesOf<Declared extends Sections> = {
  readonly [Key in keyof Declared]: readonly z.output<Declared[Key]['entry']>[];
};

/** What packs need to know of a game. */
export interface GameContent<Declared extends Sections = Sections, Numbers extends z.ZodObject = z.ZodObject> {
  readonly id: string;
  readonly sections: Declared;
  /** The starting numbers: each field has the author's value as its `.default()`. */
  readonly numbers: Numbers;
}
