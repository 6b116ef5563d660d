import { micromark } from 'micromark';
import type { ApiDocument, Operation, Schema } from './document.ts';
import { fieldList } from './fields.ts';

export const REFERENCE_STYLE = `
:root { color-scheme: light dark; background: light-dark(#f6efe0, #1c1915); color: light-dark(#2b2118, #ece2cf); }
body { font: 1rem/1.5 system-ui, sans-serif; max-width: 52rem; margin: auto; padding: 1rem; overflow-wrap: anywhere; }
h1, h2 { font-family: Georgia, serif; }
h2 { margin-top: 2.5rem; }
p, ul { margin: 0.5rem 0; }
ul { padding-left: 1.25rem; }
pre { white-space: pre-wrap; }
details { border-top: 1px solid light-dark(#d8cbb0, #443c31); }
summary { padding: 0.5rem 0; cursor: pointer; }
a, summary b { color: light-dark(#8c2f1b, #f0a383); }
`;

const inline = (markdown: string) => micromark(markdown).replace(/^<p>|<\/p>$/g, '');

/** One line that opens to show the rest, which is Markdown. */
function item(name: string, summary: string, blocks: readonly string[]): string {
  return `<details><summary><b>${name}</b> ${inline(summary)}</summary>${micromark(blocks.join('\n\n'))}</details>`;
}

function titledFields(title: string, schema: Schema = {}): string[] {
  const fields = fieldList(schema);
  return fields.length === 0 ? [] : [`**${title}**`, fields.join('\n')];
}

function route(name: string, { summary, description = '', parameters = [], requestBody, responses }: Operation) {
  const given = parameters.filter((parameter) => parameter.in !== 'path');
  const json = (body: Operation['requestBody']) => body?.content?.['application/json']?.schema;
  return item(name, `${summary}.`, [
    description,
    ...titledFields('Parameters', {
      properties: Object.fromEntries(given.map(({ name, schema, description }) => [name, { ...schema, description }])),
      required: given.filter(({ required }) => required).map(({ name }) => name),
    }),
    ...titledFields('Body', json(requestBody)),
    ...titledFields('Answer', json(responses['200'] ?? responses['201'])),
  ]);
}

function action(schema: Schema): string {
  return item(schema.title ?? '', schema.description ?? '', [fieldList(schema).join('\n')]);
}

/** The OpenAPI document as a page for people, with no script. None of its text comes from users. */
export function referencePage({ info, paths, components: { schemas } }: ApiDocument): string {
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => route(`${method.toUpperCase()} ${path}`, operation)),
  );
  const actions = Object.values(schemas).filter((schema) => schema['x-group']);
  const groups = Map.groupBy(actions, (schema) => `Actions of ${schema['x-group']}`);
  const parts = [
    { title: 'Routes', html: routes },
    { title: 'What every action takes', html: [micromark(fieldList(schemas.Action ?? {}).join('\n'))] },
    ...Array.from(groups, ([title, group]) => ({ title, html: group.map(action) })),
  ];
  const contents = parts.map(({ title }, index) => `- [${title}](#part-${index})`).join('\n');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${info.title}</title>
<link rel="stylesheet" href="/api/reference.css">
<main>
${micromark(`# ${info.title}\n\n${info.description}\n\n${contents}`)}
${parts.flatMap(({ title, html }, index) => [`<h2 id="part-${index}">${title}</h2>`, ...html]).join('\n')}
</main>
</html>`;
}
