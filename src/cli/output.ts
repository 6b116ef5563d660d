import { Option } from 'commander';

export interface OutputOptions {
  readonly json?: boolean;
}

export const jsonOption = () => new Option('--json', 'print one JSON value');

/** Prints a command's outcome: as one JSON value for programs, or in words for people. */
export function print({ json }: OutputOptions, value: unknown, inWords: () => string): void {
  console.log(json ? JSON.stringify(value) : inWords());
}
