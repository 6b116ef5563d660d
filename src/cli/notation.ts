import type { Command } from 'commander';
import { Refused } from '../common/refusal.ts';
import { jsonOption } from './output.ts';

const CONTEXT = 35;

/** A command that takes dice notation, which may start with a minus sign or run over several words. */
export function notationCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .argument('<notation...>', 'such as 2d10!+5 or 4d6kh3; quote it if your shell minds ! * < > ( or #')
    .allowUnknownOption()
    .addOption(jsonOption())
    .hook('preAction', refuseUnknownOption)
    .hook('preAction', refuseSplitNotation);
}

/** Commander lets these through so that `-1d4` can be notation, as `--d6` and `--dF` are too. */
function refuseUnknownOption(command: Command): void {
  const unknown = command.args.find((word) => /^--(?!df)[a-z]{2}/i.test(word));
  if (unknown) command.error(`error: unknown option '${unknown}'`);
}

/** Commander would read `1d20 --vs 1d20 adv` as giving advantage to the first roll. */
function refuseSplitNotation(command: Command): void {
  const typed = process.argv.filter((word) => word !== '--');
  const isValue = (at: number) => command.options.some(({ long, required }) => required && long === typed[at - 1]);
  const isWholeAt = (start: number) => command.args.every((word, index) => word === typed[start + index]);
  if (typed.some((_, at) => !isValue(at) && isWholeAt(at))) return;
  command.error(
    'error: there is notation on both sides of an option. Keep it together, and put quotes around an option’s value if it has spaces.',
  );
}

/** Does something with notation. If that is refused at some place, the refusal gains a pointer to the place. */
export function pointingAtMistakes<Result>(notation: string, use: (notation: string) => Result): Result {
  try {
    return use(notation);
  } catch (error) {
    if (!(error instanceof Refused && 'at' in error.refusal)) throw error;
    const { at, detail } = error.refusal;
    const from = Math.max(at - CONTEXT, 0);
    const excerpt = notation.slice(from, at + CONTEXT).replace(/\s/g, ' ');
    throw new Refused({ ...error.refusal, detail: `${detail}\n  ${excerpt}\n  ${' '.repeat(at - from)}^` });
  }
}
