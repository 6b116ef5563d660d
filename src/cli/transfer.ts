import { existsSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { type Command, Option } from 'commander';
import type { OnProgress } from '../campaigns/transfer/format.ts';
import { refuse } from '../common/refusal.ts';
import type { Hosting } from '../server/hosting.ts';
import type { Store } from '../store/index.ts';
import { type DataOptions, databaseUrlOption, dataOption, origin } from './options.ts';
import { jsonOption, type OutputOptions, print } from './output.ts';
import { DEFAULTS } from './serve.ts';

type Options = DataOptions & OutputOptions;

async function hosting<Outcome>(options: DataOptions, work: (hosted: Hosting, store: Store) => Promise<Outcome>) {
  const [{ openStore }, { Hosting }] = await Promise.all([import('../store/index.ts'), import('../server/hosting.ts')]);
  const store = await openStore(options);
  return work(new Hosting(store), store).finally(store.close);
}

/** Shows a percentage on a terminal while `work` runs. */
async function withProgress<Outcome>(verb: string, work: (onProgress: OnProgress) => Promise<Outcome>) {
  const show = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  return work((done, total) => show(`${verb}… ${Math.floor((100 * done) / (total || 1))}%`)).finally(() => show(''));
}

async function exportTo(wanted: string, file: string, options: Options): Promise<void> {
  if (existsSync(file)) refuse('file-exists', `${file} is there already. Give the export another name.`);
  const { exportCampaign } = await import('../campaigns/transfer/export.ts');
  const campaign = await hosting(options, async (hosted, store) => {
    const { id } = await hosted.find(wanted);
    const destination = (await open(file, 'wx', 0o600)).createWriteStream();
    await withProgress('Exporting', (onProgress) => exportCampaign(store, id, destination, onProgress)).catch(
      async (error) => {
        await rm(file);
        throw error;
      },
    );
    return id;
  });
  print(options, { campaign, file }, () => `Saved ${file}. It holds the campaign’s secrets too.`);
}

async function importFrom(file: string, options: Options & { publicUrl: string }): Promise<void> {
  const bytes = (await open(file)).createReadStream();
  const { importCampaign } = await import('../campaigns/transfer/import.ts');
  const { newSecret } = await import('../server/access/secrets.ts');
  const invite = newSecret();
  const seat = await hosting(options, async (hosted, store) => {
    const { campaign } = await withProgress('Importing', (onProgress) =>
      importCampaign(store, bytes, invite, onProgress),
    );
    return hosted.recover(campaign, {});
  });
  const url = `${options.publicUrl}/seat#${seat.token}`;
  print(options, { ...seat, invite, url }, () =>
    [
      `Imported. This link opens ${seat.name}’s seat, as GM:`,
      `  ${url}`,
      'From there, send each player a new link to their seat.',
    ].join('\n\n'),
  );
}

export function addTransfer(program: Command): void {
  const command = (usage: string, description: string) =>
    program
      .command(usage)
      .description(description)
      .addOption(dataOption())
      .addOption(databaseUrlOption())
      .addOption(jsonOption());

  command('export <campaign> <file>', 'save a campaign, by its name or id, as one .jsonl file').action(exportTo);
  command('import <file>', 'make a new campaign from an exported file')
    .addOption(
      new Option('--public-url <url>', 'the address of the table')
        .argParser(origin)
        .default(`http://${DEFAULTS.host}:${DEFAULTS.port}`),
    )
    .action(importFrom);
}
