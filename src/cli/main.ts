#!/usr/bin/env node
import { Command } from 'commander';
import { Refused } from '../common/refusal.ts';
import { VERSION } from '../version.ts';
import { addBackup } from './backup.ts';
import { addCheck } from './check.ts';
import { addForecast } from './forecast.ts';
import { addHostCommands } from './host.ts';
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

addServe(program);
addHostCommands(program);
addTransfer(program);
addBackup(program);
addRoll(program);
addOdds(program);
addForecast(program);
addCheck(program);

// A reader such as `head` may leave early, and a table plays on while its log cannot be written.
process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => {
  if (code !== 'EPIPE') process.exitCode = 1;
});

try {
  await program.parseAsync();
} catch (error) {
  const { StoreUnavailable } = await import('../store/unavailable.ts');
  // The system's own errors, such as a missing file, already read as a sentence.
  const expected =
    error instanceof Refused || error instanceof StoreUnavailable || (error instanceof Error && 'syscall' in error);
  if (!expected) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
