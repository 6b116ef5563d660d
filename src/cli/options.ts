import { InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';

/** Where the campaigns are kept. */
export interface DataOptions {
  readonly data: string;
  readonly databaseUrl?: string;
}

export const dataOption = () =>
  new Option('--data <folder>', 'where campaigns are kept')
    .env('DRACONES_DATA')
    .default(envPaths('dracones', { suffix: '' }).data);

export const databaseUrlOption = () =>
  new Option('--database-url <url>', 'keep campaigns in this PostgreSQL database instead').env('DRACONES_DATABASE_URL');

const WHOLE_NUMBER = /^-?(\d+|[1-9]\d{0,2}(,\d{3})+)$/;

function wholeNumberIn(text: string): number {
  return WHOLE_NUMBER.test(text) ? Number(text.replaceAll(',', '')) : Number.NaN;
}

/** A parser for an option that takes a whole number in a range. */
export const wholeNumber = (least: number, most: number) => (text: string) => {
  const value = wholeNumberIn(text);
  if (value >= least && value <= most) return value;
  throw new InvalidArgumentError(
    `Give a whole number from ${least.toLocaleString('en')} to ${most.toLocaleString('en')}.`,
  );
};

export function anyWholeNumber(text: string): number {
  const value = wholeNumberIn(text);
  if (Number.isSafeInteger(value)) return value;
  throw new InvalidArgumentError('Give a whole number of up to 15 digits, such as 7.');
}

/** A parser for an option that takes a site's address. */
export function origin(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError('Give an address with no path, such as https://table.example.org.');
}
