import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { counted } from '../common/words.ts';
import { jsonOption, type OutputOptions, print } from './output.ts';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('check a content pack, and list every mistake with its place')
    .argument('<file>', 'the pack, in YAML or JSON')
    .addOption(jsonOption())
    .action(async (file: string, options: OutputOptions) => {
      const { checkPack } = await import('../campaigns/check-pack.ts');
      const { game, pack } = await checkPack(await readFile(file, 'utf8'));
      const tally = (label: string, count = 0) =>
        count > 0 ? [`  ${label}: ${counted(count, 'entry', 'entries')}`] : [];
      print(options, { game: game.id, ...pack }, () =>
        [
          `“${pack.name}” is a sound pack for ${game.name}.`,
          ...tally('Starting numbers', Object.keys(pack.settings).length),
          ...Object.entries(game.sections).flatMap(([key, { label }]) => tally(label, pack.entries[key]?.length)),
          ...tally('To hide', Object.values(pack.hide).flat().length),
        ].join('\n'),
      );
    });
}
