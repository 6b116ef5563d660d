import { z } from 'zod/v4';
import { CHARACTER } from '../../table/characters/character.ts';
import { HANDOUT } from '../../table/handouts/handout.ts';
import { PROMPT } from '../../table/prompts/prompt.ts';
import type { Identified, Kind, Records } from '../../table/records/records.ts';
import { SCENE } from '../../table/scenes/scene.ts';
import { SEAT } from '../../table/seats/seat.ts';
import { audience, identifier as id, list, passages, phrase } from './entry-shape.ts';

// No stricter than reading needs: whatever play can store must import.
const [text, flag, idOrNone] = [z.string(), z.boolean(), z.string().nullable()];
const input = z.record(text, z.unknown());
const generation = z
  .int32()
  .min(0)
  .max(2 ** 30);

/** The name of the first kind of the table's own records that holds a misshapen one, or too many. */
export function misshapenKind(records: Records, actionTypes: readonly string[]): string | undefined {
  function wrong<Value extends Identified>(kind: Kind<Value>, shape: z.ZodType<NoInfer<Value>>) {
    const all = records.list(kind);
    return all.length <= (kind.most ?? all.length) && list(shape).safeParse(all).success ? undefined : kind.name;
  }
  const answer = z.object({ label: text, type: z.enum(actionTypes), input, open: list(text).optional() });
  const asking = { kind: z.enum(['roll', 'post', 'todo']), text: phrase, answers: list(answer) };
  return (
    wrong(SEAT, z.object({ id, name: text, gm: flag, away: flag, removed: flag, generation, discordId: idOrNone })) ??
    wrong(SCENE, z.object({ id, title: text, audience, closed: flag })) ??
    wrong(
      CHARACTER,
      z.object({ id, name: text, npc: flag, seat: idOrNone, audience, retired: flag, portrait: idOrNone }),
    ) ??
    wrong(HANDOUT, z.object({ id, title: text, source: text, passages, audience, picture: idOrNone })) ??
    wrong(PROMPT, z.object({ id: text, scene: id, entry: id, audience, ...asking }))
  );
}
