import { createHash } from 'node:crypto';
import type { z } from 'zod/v4';
import { refuse } from '../../common/refusal.ts';
import { FORMAT, FORMAT_VERSION, type Header, header, type Line, line } from './format.ts';
import { sizeOf } from './json-size.ts';
import { DEEPEST, exceeds, LARGEST_FILE, LARGEST_LINE, MB, refuseTooLarge } from './limits.ts';

export function refuseDamaged(what: string): never {
  refuse('damaged-export', `This export is damaged: ${what}. Nothing was imported. Export the campaign again.`);
}

function refuseForeign(): never {
  refuse(
    'not-an-export',
    'This file is not a campaign exported by Dracones. Choose the .jsonl file that Export saved.',
  );
}

export function refuseCutOff(): never {
  refuse('cut-off-export', 'This export stops before its end, so nothing was imported. Download or copy it again.');
}

interface Text {
  readonly text: string;
  readonly number: number;
  /** No line feed follows it. */
  readonly unfinished?: boolean;
}

/** The lines that are not blank. `readline` would hold a line of any length in memory. */
async function* textLines(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Text> {
  const decoder = new TextDecoder();
  let [rest, number, size] = ['', 1, 0];
  for await (const chunk of bytes) {
    size += chunk.length;
    if (size > LARGEST_FILE) refuseTooLarge(`it has more than ${LARGEST_FILE / MB / 1024} GB`);
    const pieces = decoder.decode(chunk, { stream: true }).split('\n');
    pieces[0] = rest + pieces[0];
    rest = pieces.pop() ?? '';
    for (const piece of pieces) {
      const text = piece.trim();
      if (text) yield { text, number };
      number++;
    }
    if (rest.length <= LARGEST_LINE.length) continue;
    if (number === 1) refuseForeign();
    refuseTooLarge(`line ${number} holds too much`);
  }
  if (rest.trim()) yield { text: rest.trim(), number, unfinished: true };
}

/** The value as it was written, since parsing would drop the fields that a shape does not name. */
function checked<Value>(shape: z.ZodType<Value>, { text, number, unfinished }: Text): Value {
  const size = sizeOf(text);
  if (exceeds(size, LARGEST_LINE) || size.depth > DEEPEST) refuseTooLarge(`line ${number} holds too much`);
  let value: unknown;
  let issue: z.core.$ZodIssue | undefined;
  try {
    value = JSON.parse(text);
    issue = shape.safeParse(value).error?.issues[0];
  } catch {
    if (unfinished) refuseCutOff();
    refuseDamaged(`line ${number} cannot be read`);
  }
  if (issue) refuseDamaged(`line ${number} has a missing or wrong “${issue.path.join('.').slice(0, 80) || 'type'}”`);
  return value as Value;
}

function readHeader(first: Text | undefined): Header {
  if (!first?.text.startsWith('{') || !first.text.includes(`"${FORMAT}"`)) refuseForeign();
  if (checked(header.pick({ version: true }), first).version > FORMAT_VERSION) {
    refuse(
      'newer-export',
      'This campaign was exported by a newer version of Dracones. Upgrade this server to import it.',
    );
  }
  return checked(header, first);
}

export interface Export {
  readonly header: Header;
  /** The file is whole and unaltered only if this comes to its end without a refusal. */
  readonly content: AsyncIterable<{ readonly line: Exclude<Line, { type: 'end' }>; readonly text: string }>;
}

export async function readExport(bytes: AsyncIterable<Uint8Array>): Promise<Export> {
  const lines = textLines(bytes);
  const first: Text | undefined = (await lines.next()).value;
  const header = readHeader(first);

  async function* content(): Export['content'] {
    const hash = createHash('sha256').update(`${first?.text}\n`);
    let ended = false;
    for await (const each of lines) {
      if (ended) refuseDamaged(`there is more after its closing line, from line ${each.number}`);
      const read = checked(line, each);
      if (read.type === 'end') {
        if (read.sha256 !== hash.digest('hex')) refuseDamaged('it has been changed since it was exported');
        ended = true;
      } else {
        hash.update(`${each.text}\n`);
        yield { line: read, text: each.text };
      }
    }
    if (!ended) refuseCutOff();
  }

  return { header, content: content() };
}
