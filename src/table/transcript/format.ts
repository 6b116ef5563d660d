import type { Prose } from './prose.ts';

/** One way to write a transcript. Every argument is users' text, which must stay text. */
export interface Format {
  readonly contentType: string;
  readonly extension: string;
  opening(title: string): string;
  chapter(title: string): string;
  day(date: string): string;
  entry(prose: readonly Prose[]): string;
  readonly closing: string;
}
