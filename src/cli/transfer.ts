import { existsSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import type { Command } from 'commander';
import { refuse } from '../common/refusal.ts';
import { type HostOptions, hostCommand, publicUrlOption, seatLink, withTable, withTableOrNewOne } from './hosting.ts';
import { print } from './output.ts';
import { progress } from './progress.ts';

async function exportTo(wanted: string, file: string, options: HostOptions): Promise<void> {
  if (existsSync(file)) refuse('file-exists', `${file} is there already. Give the export another name.`);
  const { exportCampaign } = await import('../campaigns/transfer/export.ts');
  const campaign = await withTable(options, async (hosted, store) => {
    const { id } = await hosted.find(wanted);
    const destination = (await open(file, 'wx', 0o600)).createWriteStream();
    await exportCampaign(store, id, destination, progress('exported')).catch(async (error) => {
      await rm(file);
      throw error;
    });
    return id;
  });
  print(options, { campaign, file }, () => `Saved ${file}. It holds the campaign’s secrets too.`);
}

async function importFrom(file: string, options: HostOptions & { publicUrl: string }): Promise<void> {
  const bytes = (await open(file)).createReadStream();
  const { importCampaign } = await import('../campaigns/transfer/import.ts');
  const { newSecret } = await import('../server/access/secrets.ts');
  const invite = newSecret();
  const seat = await withTableOrNewOne(options, async (hosted, store) => {
    const { campaign } = await importCampaign(store, bytes, invite, progress('imported'));
    return hosted.recover(campaign, {});
  });
  const url = seatLink(options, seat.token);
  print(options, { ...seat, invite, url }, () =>
    [
      `Imported. This link opens ${seat.name}’s seat, as GM:`,
      `  ${url}`,
      'From there, send each player a new link to their seat.',
    ].join('\n\n'),
  );
}

export function addTransfer(program: Command): void {
  hostCommand(program, 'export <campaign> <file>', 'save a campaign, by its name or id, as one .jsonl file').action(
    exportTo,
  );
  hostCommand(program, 'import <file>', 'make a new campaign from an exported file')
    .addOption(publicUrlOption())
    .action(importFrom);
}
