import type { Command } from 'commander';
import { listed } from '../common/words.ts';
import { type HostOptions, hostCommand, publicUrlOption, seatLink, withTable } from './hosting.ts';
import { print } from './output.ts';

async function list(options: HostOptions): Promise<void> {
  const all = await withTable(options, (hosted) => hosted.list());
  print(options, all, () => {
    const lines = all.map(({ id, name, game, gms, seats, createdAt }) =>
      [id, createdAt.slice(0, 10), `${name} (${game}), run by ${listed(gms)}; seats: ${seats}`].join('  '),
    );
    return lines.join('\n') || 'There are no campaigns here yet.';
  });
}

async function remove(campaign: string, options: HostOptions & { yes?: boolean }): Promise<void> {
  const removed = await withTable(options, (hosted) => hosted.remove(campaign, options.yes === true));
  print(options, removed, () => `“${removed.name}” has been removed.`);
}

async function recover(
  campaign: string,
  options: HostOptions & { publicUrl: string; seat?: string; revoke?: boolean },
) {
  const { token, ...seat } = await withTable(options, (hosted) => hosted.recover(campaign, options));
  const url = seatLink(options, token);
  print(
    options,
    { ...seat, token, url },
    () => `This link opens ${seat.name}’s seat. Give it to nobody else:\n\n  ${url}`,
  );
}

export function addCampaigns(program: Command): void {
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
