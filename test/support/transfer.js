import { createHash, randomUUID } from 'node:crypto';
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { Campaigns } from '../../src/campaigns/index.ts';
import { exportCampaign } from '../../src/campaigns/transfer/export.ts';
import { importCampaign } from '../../src/campaigns/transfer/import.ts';

/** A PNG of one pixel. */
export const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

export async function exported(store, campaign, onProgress) {
  const file = new PassThrough();
  return (await Promise.all([text(file), exportCampaign(store, campaign, file, onProgress)]))[0];
}

/** Imports a file, in pieces that split lines and characters, and opens the campaign. */
export async function imported(store, file, options) {
  const bytes = Buffer.from(file);
  const pieces = Array.from({ length: Math.ceil(bytes.length / 997) }, (_, at) =>
    bytes.subarray(at * 997, (at + 1) * 997),
  );
  const { campaign } = await importCampaign(store, Readable.from(pieces), randomUUID());
  return new Campaigns(store, options).open(campaign);
}

/** An export with its lines changed by `change`, and a checksum that fits them. */
export function rewritten(file, change) {
  const lines = file
    .trimEnd()
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
  const body = change(lines)
    .map((line) => `${JSON.stringify(line)}\n`)
    .join('');
  return `${body}${JSON.stringify({ type: 'end', sha256: createHash('sha256').update(body).digest('hex') })}\n`;
}
