import { type Command, InvalidArgumentError } from 'commander';
import type { RollOptions } from '../index.ts';
import { notationCommand, pointingAtMistakes } from './notation.ts';
import { anyWholeNumber } from './options.ts';
import { type OutputOptions, print } from './output.ts';

export function addRoll(program: Command): void {
  notationCommand(program, 'roll')
    .description('roll dice, and say how the notation was read')
    .option('--dice <faces>', 'faces from real dice, such as 10,4,1; the rest are rolled', faces)
    .option('--seed <number>', 'roll the same way every time', anyWholeNumber)
    .action(async (words: string[], options: RollOptions & OutputOptions) => {
      const { describe, explainRolled, roll } = await import('../index.ts');
      const notation = words.join(' ');
      const rolled = pointingAtMistakes(notation, () => roll(notation, options));
      const [reading, explanation] = [describe(notation), explainRolled(rolled)];
      const heading = rolled.comment ? `${rolled.comment}: ${reading}` : reading;
      print(options, { ...rolled, reading, explanation }, () => `${heading}\n${explanation}`);
    });
}

function faces(text: string): number[] {
  const typed = text.trim().split(/\s*,\s*|\s+/);
  if (typed.every((face) => /^[+-]?\d+$/.test(face))) return typed.map(Number);
  throw new InvalidArgumentError('Give whole numbers with commas between them, such as 10,4,1.');
}
