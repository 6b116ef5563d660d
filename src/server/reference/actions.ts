import { dequal } from 'dequal/lite';
import type { Campaigns } from '../../campaigns/index.ts';
import { GAMES } from '../../games/index.ts';
import { type Action, onlyGm } from '../../table/actions/action.ts';
import { envelope } from '../../table/actions/request.ts';
import type { Schema } from './document.ts';
import { jsonSchema } from './json-schema.ts';

const COMMON = Object.keys(envelope.shape).map((field) => [
  field,
  { $ref: `#/components/schemas/Action/properties/${field}` },
]);

function describe(type: string, { input, summary, may }: Action): Schema {
  const { properties, required = [] } = jsonSchema(input);
  return {
    title: type,
    description: may === onlyGm ? `${summary} GM only.` : summary,
    type: 'object',
    properties: { ...Object.fromEntries(COMMON), type: { const: type }, ...properties },
    required: ['type', ...required],
    additionalProperties: false,
  };
}

/** Every action's schema, by name: `table.post`, or with its game's id where games differ. */
export function actionSchemas(campaigns: Campaigns): Record<string, Schema> {
  const games = GAMES.map((game) => {
    const actions = Object.entries(campaigns.actionsOf(game.id));
    return { game, schemas: new Map(actions.map(([type, action]) => [type, describe(type, action)])) };
  });
  const named = games.flatMap(({ game, schemas }) =>
    Array.from(schemas, ([type, schema]) => {
      const shared = !(type in game.actions) && games.every((other) => dequal(other.schemas.get(type), schema));
      const [prefix, group] = shared ? ['table', 'the table'] : [game.id, game.name];
      return { shared, entry: [`${prefix}.${type}`, { ...schema, 'x-group': group }] };
    }),
  );
  return Object.fromEntries(named.sort((one, other) => +other.shared - +one.shared).map(({ entry }) => entry));
}
