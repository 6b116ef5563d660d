import { type Command, Option } from 'commander';
import type { Hosting } from '../server/hosting.ts';
import type { Store } from '../store/index.ts';
import { type DataOptions, databaseUrlOption, dataOption, origin } from './options.ts';
import { jsonOption, type OutputOptions } from './output.ts';
import { DEFAULTS } from './serve.ts';

export type HostOptions = DataOptions & OutputOptions;

type Work<Outcome> = (hosted: Hosting, store: Store) => Promise<Outcome>;

/** A command that works on the data itself, whether or not a server is running on it. */
export function hostCommand(program: Command, usage: string, description: string): Command {
  const command = program.command(usage).description(description);
  return command.addOption(dataOption()).addOption(databaseUrlOption()).addOption(jsonOption());
}

export const publicUrlOption = () =>
  new Option('--public-url <url>', 'the address of the table, for links')
    .argParser(origin)
    .default(`http://${DEFAULTS.host}:${DEFAULTS.port}`);

export const seatLink = ({ publicUrl }: { publicUrl: string }, token: string) => `${publicUrl}/seat#${token}`;

/** Works on the table that the options name. A slip in `--data` is refused, and leaves no empty table behind. */
export async function withTable<Outcome>(options: DataOptions, work: Work<Outcome>): Promise<Outcome> {
  const { requireDatabase } = await import('../store/engines/sqlite.ts');
  if (!options.databaseUrl) requireDatabase(options.data);
  return withTableOrNewOne(options, work);
}

export async function withTableOrNewOne<Outcome>(options: DataOptions, work: Work<Outcome>): Promise<Outcome> {
  const [{ openStore }, { Hosting }] = await Promise.all([import('../store/index.ts'), import('../server/hosting.ts')]);
  const store = await openStore(options);
  return work(new Hosting(store), store).finally(store.close);
}
