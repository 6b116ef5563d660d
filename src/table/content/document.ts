import { z } from 'zod/v4';
import { type Fault, inPlainWords, refuseMistakes } from './mistakes.ts';
import { shapeOf } from './shape-of.ts';
import { parseTree } from './yaml-tree.ts';
import { startOf, ValueReader } from './yaml-values.ts';

type MoreFaults = (unchecked: unknown) => readonly Fault[];

/**
 * Reads YAML or JSON as people save and type it, or refuses with every mistake and its place.
 * A schema's own checks are placed by their issue's `path`. Zod skips those of an object whose fields are at fault,
 * so `moreFaults` gets the unchecked value, to report what it can at the same time.
 */
export function readDocument<Value>(text: string, schema: z.ZodType<Value>, moreFaults: MoreFaults = () => []): Value {
  const { root, anchored, placed } = parseTree(text);
  const reader = new ValueReader(anchored);
  const value = reader.read(root, shapeOf(schema)) ?? {};
  const parsed = schema.safeParse(value, { error: inPlainWords });
  const faults: Fault[] = [...(parsed.error?.issues ?? []), ...moreFaults(value)];
  const located = ({ path, message }: Fault) => ({ offset: reader.offsetOf(value, path) ?? startOf(root), message });
  const decisive = faults.find((fault) => fault.decisive);
  const problems = decisive ? [located(decisive)] : [...reader.problems, ...faults.map(located)];
  return parsed.success && problems.length === 0 ? parsed.data : refuseMistakes(problems.map(placed));
}

/** Which game a pack or a fight file is for, so that the rest can be read with that game's schema. */
export function gameNamedIn<Id extends string>(text: string, games: readonly Id[], moreFaults?: MoreFaults): Id {
  return readDocument(text, z.looseObject({ game: z.enum(games) }), moreFaults).game;
}
