import { type Command, Option } from 'commander';
import { listed } from '../common/words.ts';
import type { Hosting } from '../server/hosting.ts';
import type { Store } from '../store/index.ts';
import { type DataOptions, databaseUrlOption, dataOption, origin } from './options.ts';
import { jsonOption, type OutputOptions, print } from './output.ts';
import { DEFAULTS } from './serve.ts';

type Options = DataOptions & OutputOptions;

/** A command that works on the data itself, whether or not a server is running on it. */
export function hostCommand(program: Command, usage: string, description: string): Command {
  const command = program.command(usage).description(description);
  return command.addOption(dataOption()).addOption(databaseUrlOption()).addOption(jsonOption());
}

export const publicUrlOption = () =>
  new Option('--public-url <url>', 'the address of the table, for links')
    .argParser(origin)
    .default(`http://${DEFAULTS.host}:${DEFAULTS.port}`);

export async function hosting<Outcome>(
  options: DataOptions,
  work: (hosted: Hosting, store: Store) => Promise<Outcome>,
): Promise<Outcome> {
  const [{ openStore }, { Hosting }] = await Promise.all([import('../store/index.ts'), import('../server/hosting.ts')]);
  const store = await openStore(options);
  return work(new Hosting(store), store).finally(store.close);
}

async function list(options: Options): Promise<void> {
  const all = await hosting(options, (hosted) => hosted.list());
  print(options, all, () => {
    const lines = all.map(({ id, name, game, gms, seats, createdAt }) =>
      [id, createdAt.slice(0, 10), `${name} (${game}), run by ${listed(gms)}; seats: ${seats}`].join('  '),
    );
    return lines.join('\n') || 'There are no campaigns here yet.';
  });
}

async function remove(campaign: string, options: Options & { yes?: boolean }): Promise<void> {
  const removed = await hosting(options, (hosted) => hosted.remove(campaign, options.yes === true));
  print(options, removed, () => `“${removed.name}” has been removed.`);
}

async function recover(campaign: string, options: Options & { publicUrl: string; seat?: string; revoke?: boolean }) {
  const { token, ...seat } = await hosting(options, (hosted) => hosted.recover(campaign, options));
  const url = `${options.publicUrl}/seat#${token}`;
  print(
    options,
    { ...seat, token, url },
    () => `This link opens ${seat.name}’s seat. Give it to nobody else:\n\n  ${url}`,
  );
}

export function addHostCommands(program: Command): void {
  hostCommand(program, 'campaigns', 'list the campaigns that are kept here').action(list);
  hostCommand(program, 'remove <campaign>', 'delete a campaign for good, by its name or id')
    .option('--yes', 'really delete it')
    .action(remove);
  hostCommand(program, 'recover <campaign>', 'make a new link to a lost GM seat')
    .option('--seat <name>', 'which seat, if not the first GM’s')
    .option('--revoke', 'end the seat’s earlier links, tokens and connections')
    .addOption(publicUrlOption())
    .action(recover);
}
