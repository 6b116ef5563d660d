#!/usr/bin/env node
import { Command } from 'commander';
import { VERSION } from '../version.ts';
import { addBackup } from './backup.ts';
import { addCampaigns } from './campaigns.ts';
import { addCheck } from './check.ts';
import { addForecast } from './forecast.ts';
import { addOdds } from './odds.ts';
import { addRoll } from './roll.ts';
import { addServe } from './serve.ts';
import { addTransfer } from './transfer.ts';

const USAGE_ERROR = 2;

// Commands inherit these settings, so they are added afterwards, with `program.command()`.
const program = new Command('dracones')
  .description('The table for rules-light role-playing games, live or by post.')
  .version(VERSION)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : USAGE_ERROR));

program.commandsGroup('Hosting:');
addServe(program);
addCampaigns(program);
addTransfer(program);
addBackup(program);

program.commandsGroup('Dice and preparation:');
addRoll(program);
addOdds(program);
addForecast(program);
addCheck(program);

program.commandsGroup('Help:').helpCommand(true);

// A reader such as `head` may leave early, and a table plays on while its log cannot be written.
process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => {
  if (code !== 'EPIPE') process.exitCode = 1;
});

try {
  await program.parseAsync();
} catch (error) {
  const { sentenceForFailure } = await import('./failures.ts');
  const sentence = sentenceForFailure(error);
  if (sentence === undefined) throw error;
  console.error(sentence);
  process.exitCode = 1;
}
