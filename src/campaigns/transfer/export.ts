import { createHash } from 'node:crypto';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Store } from '../../store/index.ts';
import type { WholeCampaign } from '../../store/whole-campaign.ts';
import type { Row } from '../../table/records/records.ts';
import { Snapshot } from '../../table/records/snapshot.ts';
import { settingsOf } from '../../table/settings.ts';
import { FORMAT, FORMAT_VERSION, type Header, type OnProgress } from './format.ts';
import { portableRows } from './portable.ts';

/** The file's lines, a few at a time. The same campaign always gives the same lines. */
async function* linesOf(whole: WholeCampaign, onProgress: OnProgress): AsyncGenerator<readonly object[]> {
  const { game, version: actions, entryCount: entries, pictureCount: pictures } = whole;
  const rows = portableRows(whole.records as Row[]);
  const { name } = settingsOf(Snapshot.EMPTY.with(rows));
  yield [{ format: FORMAT, version: FORMAT_VERSION, game, name, actions, entries, pictures } satisfies Header];
  for (const { kind, data } of rows) yield [{ type: 'record', kind, ...data }];
  yield whole.marks
    .toSorted((one, other) => (one.seat + one.scene < other.seat + other.scene ? -1 : 1))
    .map((mark) => ({ type: 'mark', ...mark }));

  let done = 0;
  for await (const page of whole.entries) {
    yield page.map(({ seq, data, basis }) => ({ type: 'entry', seq, entry: data, basis }));
    done += page.length;
    onProgress(done, entries + pictures);
  }
  for await (const { id, type, bytes } of whole.pictures) {
    yield [{ type: 'picture', id, mediaType: type, base64: Buffer.from(bytes).toString('base64') }];
    onProgress(++done, entries + pictures);
  }
}

async function* withClosingLine(groups: AsyncIterable<readonly object[]>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  for await (const lines of groups) {
    const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
    hash.update(text);
    yield text;
  }
  yield `${JSON.stringify({ type: 'end', sha256: hash.digest('hex') })}\n`;
}

/** Writes one moment of a campaign to `destination`, no faster than that takes it. */
export function exportCampaign(
  store: Store,
  campaign: string,
  destination: Writable,
  onProgress: OnProgress = () => {},
): Promise<void> {
  return store.readWhole(campaign, (whole) => pipeline(withClosingLine(linesOf(whole, onProgress)), destination));
}
