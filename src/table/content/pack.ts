import { stringify } from 'yaml';
import { z } from 'zod/v4';
import { nearest } from '../../common/names.ts';
import { line } from '../actions/inputs.ts';
import { readDocument } from './document.ts';
import { mapValues } from './map-values.ts';
import { type Fault, quoted } from './mistakes.ts';
import { type Existing, faultyNames } from './references.ts';
import type { EntriesOf, GameContent, Sections } from './sections.ts';
import type { Shape } from './shape.ts';
import { shapeOf } from './shape-of.ts';

export interface Pack<Declared extends Sections = Sections, Settings = Record<string, unknown>> {
  readonly name: string;
  /** Only the starting numbers that the pack gives. */
  readonly settings: Partial<Settings>;
  readonly entries: EntriesOf<Declared>;
  /** By section, the names of entries to take out of play. */
  readonly hide: Readonly<Record<string, readonly string[] | undefined>>;
}

/** The starting numbers without their defaults, so that a pack which gives one number leaves the others alone. */
function someNumbers({ numbers }: GameContent) {
  const optional = (field: z.core.$ZodType) =>
    z.optional(field instanceof z.ZodDefault ? field.unwrap() : field).meta(z.globalRegistry.get(field) ?? {});
  return z.object(mapValues(numbers.shape, optional));
}

function packSchema(game: GameContent) {
  const hide = z.object(mapValues(game.sections, () => z.array(z.string()).optional()));
  return z.object({
    $schema: z.string().optional(),
    game: z.literal(game.id),
    name: line.min(1),
    description: z.string().max(5000).optional(),
    settings: someNumbers(game).default({}).meta({ title: 'Starting numbers' }),
    ...mapValues(game.sections, ({ entry, label }) => z.array(entry).default([]).meta({ title: label })),
    hide: hide.default({}).meta({ title: 'Entries to take out of play' }),
  });
}

function forAnotherGame(pack: unknown, { id }: GameContent): Fault[] {
  const { game } = Object(pack);
  if (typeof game !== 'string' || nearest(game, [id])) return [];
  return [{ path: ['game'], message: `This is for another game, ${quoted(game)}, not “${id}”.`, decisive: true }];
}

/** Reads a pack whose entries may name each other, or those that are `existing`. */
export function readPack<Declared extends Sections, Settings extends z.ZodObject>(
  text: string,
  game: GameContent<Declared, Settings>,
  existing: Existing = () => [],
): Pack<Declared, z.output<Settings>> {
  const read = readDocument(text, packSchema(game), (pack) => [
    ...forAnotherGame(pack, game),
    ...faultyNames(pack, game.sections, existing),
  ]);
  const entries = Object.fromEntries(Object.entries(read).filter(([key]) => Object.hasOwn(game.sections, key)));
  const pack = { name: read.name, settings: read.settings, entries, hide: read.hide };
  return pack as unknown as Pack<Declared, z.output<Settings>>;
}

export function writePack(game: GameContent, { name, settings, entries, hide }: Pack, format: 'yaml' | 'json'): string {
  const filled = (lists: Pack['hide'] | Pack['entries']) =>
    Object.fromEntries(Object.entries(lists).filter(([, list]) => list?.length));
  const hidden = Object.keys(filled(hide)).length > 0 ? { hide: filled(hide) } : {};
  const pack = { game: game.id, name, settings, ...filled(entries), ...hidden };
  if (format === 'json') return `${JSON.stringify(pack, null, 2)}\n`;
  return stringify(pack, { aliasDuplicateObjects: false, lineWidth: 0 });
}

/** For editors, which then flag an unknown key as the reader does. */
export function packJsonSchema(game: GameContent): Shape {
  const close = (_key: string, shape: Shape) =>
    shape?.type === 'object' && shape.properties ? { additionalProperties: false, ...shape } : shape;
  return JSON.parse(JSON.stringify(shapeOf(packSchema(game)), close));
}
