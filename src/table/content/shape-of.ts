import { z } from 'zod/v4';
import type { Shape } from './shape.ts';

const shapes = new WeakMap<z.ZodType, Shape>();

/** What a person may write for `schema`: its input, before defaults and transforms. */
export function shapeOf(schema: z.ZodType): Shape {
  const shape = shapes.get(schema) ?? (z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as Shape);
  shapes.set(schema, shape);
  return shape;
}
