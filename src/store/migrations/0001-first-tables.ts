import { type ColumnDataType, type ColumnDefinitionBuilder, type CreateTableBuilder, type Kysely, sql } from 'kysely';

const required = (column: ColumnDefinitionBuilder) => column.notNull();

export async function firstTables(db: Kysely<unknown>, bytesType: ColumnDataType): Promise<void> {
  const table = (name: string, key: string[], columns: Record<string, ColumnDataType>) =>
    Object.entries(columns)
      .reduce<CreateTableBuilder<string, string>>(
        (built, [column, type]) => built.addColumn(column, type, required),
        db.schema.createTable(name),
      )
      .addPrimaryKeyConstraint(`${name}_key`, key);
  const campaignTable = (name: string, key: string[], columns: Record<string, ColumnDataType>) =>
    table(name, key, { campaign: 'text', ...columns }).addForeignKeyConstraint(
      `${name}_campaign`,
      ['campaign'],
      'campaigns',
      ['id'],
      (constraint) => constraint.onDelete('cascade'),
    );
  const index = (on: string, ...columns: string[]) =>
    db.schema
      .createIndex(`${on}_by_${columns.join('_')}`)
      .on(on)
      .columns(columns);

  const steps = [
    table('campaigns', ['id'], {
      id: 'text',
      game: 'text',
      version: 'bigint',
      invite: 'text',
      ready: 'integer',
      created_at: 'bigint',
      notices_held_until: 'bigint',
    }).addColumn('wake_at', 'bigint'),
    index('campaigns', 'invite').unique(),
    index('campaigns', 'wake_at').where('wake_at', 'is not', null),

    campaignTable('records', ['campaign', 'kind', 'id'], { kind: 'text', id: 'text', data: 'text' }),

    // Entries' ids and answers' keys begin with the time, so with them first, a commit adds to one end of each index.
    // SQLite reads a row from its start, so a search stops at `words` and a page at `data`.
    campaignTable('entries', ['id', 'campaign'], {
      id: 'text',
      seq: 'bigint',
      version: 'bigint',
      scene: 'text',
      words: 'text',
      data: 'text',
    }).addColumn('basis', 'text'),
    index('entries', 'campaign', 'seq').unique(),
    index('entries', 'campaign', 'scene', 'seq'),
    // Few entries ever change, so a new one need not pay for this index.
    index('entries', 'campaign', 'version').where(sql<boolean>`version > seq`),

    campaignTable('journal', ['campaign', 'seq'], { seq: 'bigint', id: 'text', data: 'text' }),
    campaignTable('answers', ['key', 'campaign'], { key: 'text', at: 'bigint', data: 'text' }),
    campaignTable('marks', ['campaign', 'seat', 'scene'], { seat: 'text', scene: 'text', seq: 'bigint' }),
    campaignTable('pictures', ['campaign', 'id'], { id: 'text', type: 'text', size: 'integer', bytes: bytesType }),
    campaignTable('notices', ['campaign', 'seq', 'place'], { seq: 'bigint', place: 'integer', data: 'text' }),

    campaignTable('seat_keys', ['campaign', 'hash', 'seat'], {
      hash: 'text',
      seat: 'text',
      generation: 'integer',
      kind: 'text',
    }),
    index('seat_keys', 'hash'),
    table('host_browsers', ['hash'], { hash: 'text', key_hash: 'text' }),
    table('settings', ['key'], { key: 'text', value: 'text' }),
  ];
  for (const step of steps) await step.execute();
}
