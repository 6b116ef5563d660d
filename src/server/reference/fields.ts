import type { Schema } from './document.ts';

function bounds(least: number | undefined, most: number | undefined, unit = ''): string {
  if (most === undefined || most === Number.MAX_SAFE_INTEGER) return '';
  const [from, to] = [least, most].map((bound) => bound?.toLocaleString('en'));
  return from === undefined ? ` (up to ${to}${unit})` : ` (${from} to ${to}${unit})`;
}

function typeOf(schema: Schema): string {
  const choices = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (choices) return choices.map((choice) => `\`${choice}\``).join(' or ');
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' or ');
  if (schema.items) return `list${bounds(schema.minItems, schema.maxItems)} of ${typeOf(schema.items)}`;
  if (schema.format) return schema.format;
  if (schema.type === 'string') return `text${bounds(undefined, schema.maxLength, ' characters')}`;
  const values = schema.additionalProperties;
  if (!schema.properties && typeof values === 'object') return `names, each to ${typeOf(values)}`;
  return `${[schema.type ?? 'anything'].flat().join(' or ')}${bounds(schema.minimum, schema.maximum)}`;
}

/** The objects that a field may hold: itself, in a list, or as one of several choices. */
function objectsIn(schema: Schema): Schema[] {
  return schema.properties
    ? [schema]
    : [...(schema.anyOf ?? []), ...(schema.items ? [schema.items] : [])].flatMap(objectsIn);
}

/** An object's own fields, as the lines of a Markdown list. Those that refer elsewhere are described there. */
export function fieldList({ properties = {}, required = [] }: Schema, indent = ''): string[] {
  return Object.entries(properties).flatMap(([name, field]) => {
    if (field.$ref) return [];
    const need = field.default === undefined ? ' (optional)' : ` (default \`${JSON.stringify(field.default)}\`)`;
    return [
      `${indent}- \`${name}\`${required.includes(name) ? '' : need}: ${typeOf(field)}. ${field.description ?? ''}`,
      ...objectsIn(field).flatMap((inner) => fieldList(inner, `${indent}  `)),
    ];
  });
}
