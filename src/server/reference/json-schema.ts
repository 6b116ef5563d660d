import { z } from 'zod/v4';
import type { Schema } from './document.ts';

/** As an input, so that a field with a default is optional and an answer may gain fields. */
export function jsonSchema(schema: z.ZodType): Schema {
  const described = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  delete described.$schema;
  return described as Schema;
}
