import { micromark } from 'micromark';
import type { ApiDocument, Operation, Schema } from './document.ts';

export const REFERENCE_STYLE = `
:root { color-scheme: light dark; background: light-dark(#f6efe0, #1c1915); color: light-dark(#2b2118, #ece2cf); }
body { font: 1rem/1.5 system-ui, sans-serif; max-width: 52rem; margin: auto; padding: 1rem; overflow-wrap: anywhere; }
h1, h2 { font-family: Georgia, serif; }
h2 { margin-top: 3rem; }
h3 { margin: 1.5rem 0 0; padding-top: 1rem; border-top: 1px solid light-dark(#d8cbb0, #443c31); font-size: 1.05rem; }
p, ul { margin: 0.4rem 0; }
a, h3 { color: light-dark(#8c2f1b, #f0a383); }
`;

/** Writes text so that Markdown reads none of it as markup. */
const literal = (text: string) => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');

function bounds(least: number | undefined, most: number | undefined, unit = ''): string {
  if (most === undefined || most === Number.MAX_SAFE_INTEGER) return '';
  const [from, to] = [least, most].map((bound) => bound?.toLocaleString('en'));
  return from === undefined ? ` (up to ${to}${unit})` : ` (${from} to ${to}${unit})`;
}

function typeOf(schema: Schema): string {
  const choices = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (choices) return choices.map((choice) => `\`${choice}\``).join(', ');
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' or ');
  if (schema.items) return `list${bounds(schema.minItems, schema.maxItems)} of ${typeOf(schema.items)}`;
  if (schema.type === 'string') return `text${bounds(undefined, schema.maxLength, ' characters')}`;
  const values = schema.additionalProperties;
  if (!schema.properties && typeof values === 'object') return `names, each to ${typeOf(values)}`;
  return `${schema.type ?? 'anything'}${bounds(schema.minimum, schema.maximum)}`;
}

function fieldList(schema: Schema | undefined, indent = ''): string[] {
  return Object.entries(schema?.properties ?? {}).flatMap(([name, field]) => [
    `${indent}- \`${name}\`${schema?.required?.includes(name) ? '' : ' (optional)'}: ${typeOf(field)}. ${field.description ?? ''}`,
    ...fieldList(field.items ?? field, `${indent}  `),
  ]);
}

function titledFields(title: string, schema: Schema | undefined): string[] {
  const fields = fieldList(schema);
  return fields.length === 0 ? [] : [`**${title}**`, fields.join('\n')];
}

function operationText(request: string, { summary, description, parameters = [], requestBody, responses }: Operation) {
  const given = parameters.filter((parameter) => parameter.in !== 'path');
  const json = (body: Operation['requestBody']) => body?.content?.['application/json']?.schema;
  return [
    `### ${literal(request)}`,
    `${summary}. ${description ?? ''}`,
    ...titledFields('Parameters', {
      properties: Object.fromEntries(given.map(({ name, schema, description }) => [name, { ...schema, description }])),
      required: given.filter(({ required }) => required).map(({ name }) => name),
    }),
    ...titledFields('Body', json(requestBody)),
    ...titledFields('Answer', json(responses['200'] ?? responses['201'])),
  ];
}

/** The OpenAPI document as a page for people, with no script. */
export function referencePage({ info, paths, components }: ApiDocument): string {
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) =>
      operationText(`${method.toUpperCase()} ${path}`, operation),
    ),
  );
  const actions = Object.values(components.schemas).filter((schema) => schema['x-group']);
  const groups = [...Map.groupBy(actions, (action) => `Actions of ${action['x-group']}`)];
  const sections: [title: string, blocks: string[]][] = [
    ['Routes', operations],
    ...groups.map(([title, group]): [string, string[]] => [
      title,
      group.flatMap((action) => [`### ${action.title}`, action.description ?? '', fieldList(action).join('\n')]),
    ]),
  ];
  const contents = sections.map(([title], index) => `- [${title}](#part-${index})`).join('\n');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${info.title}</title>
<link rel="stylesheet" href="/api/reference.css">
<main>
${micromark(`# ${info.title}\n\n${info.description}\n\n${contents}`)}
${sections.map(([title, blocks], index) => `<h2 id="part-${index}">${title}</h2>\n${micromark(blocks.join('\n\n'))}`).join('\n')}
</main>
</html>`;
}
