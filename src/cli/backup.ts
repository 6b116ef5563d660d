import type { Command } from 'commander';
import { refuse } from '../common/refusal.ts';
import type { HostOptions } from './hosting.ts';
import { type DataOptions, databaseUrlOption, dataOption } from './options.ts';
import { jsonOption, print } from './output.ts';

function refusePostgres({ databaseUrl }: DataOptions, command: string): void {
  if (databaseUrl) refuse('use-postgres-tools', `PostgreSQL has its own tool for this. Run: ${command}`);
}

export function addBackup(program: Command): void {
  program
    .command('backup')
    .description('save a copy of every campaign, also while the table runs')
    .argument('[file]', 'where to save it (default: the backups folder, in the data folder)')
    .addOption(dataOption())
    .addOption(databaseUrlOption().hideHelp())
    .addOption(jsonOption())
    .action(async (target: string | undefined, options: HostOptions) => {
      refusePostgres(options, 'pg_dump --format=custom --file=dracones.dump DATABASE_URL');
      const { backUp } = await import('../store/backups.ts');
      const file = await backUp(options.data, target);
      print(options, { file }, () => `Saved ${file}`);
    });

  program
    .command('restore')
    .description('put a backup in place of every campaign; stop the table first')
    .argument('<file>', 'the backup')
    .addOption(dataOption())
    .addOption(databaseUrlOption().hideHelp())
    .addOption(jsonOption())
    .action(async (file: string, options: HostOptions) => {
      refusePostgres(
        options,
        'pg_restore --clean --if-exists --single-transaction --dbname=DATABASE_URL dracones.dump',
      );
      const { restore } = await import('../store/restore.ts');
      const replaced = await restore(options.data, file);
      print(
        options,
        { file, replaced },
        () => `Restored ${file}${replaced ? `\nWhat it replaced is in ${replaced}` : ''}`,
      );
    });
}
