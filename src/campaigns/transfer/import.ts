import { setImmediate as nextTurn } from 'node:timers/promises';
import { refuse } from '../../common/refusal.ts';
import { GAMES } from '../../games/index.ts';
import type { EntryChange } from '../../store/change.ts';
import type { Store } from '../../store/index.ts';
import type { Mark } from '../../store/marks.ts';
import { type Row, rowKey } from '../../table/records/records.ts';
import { Snapshot } from '../../table/records/snapshot.ts';
import { entryChange } from '../change.ts';
import { newId } from '../ids.ts';
import type { OnProgress } from './format.ts';
import { sizeOf } from './json-size.ts';
import { exceeds, MB, MOST_HELD, refuseTooLarge } from './limits.ts';
import { portableRows } from './portable.ts';
import { type Export, readExport, refuseDamaged } from './read-export.ts';
import { tryRecords } from './trial.ts';

/** Small enough that saving one keeps nobody from playing for long. */
const BATCH = MB / 4;

/** Saves entries and pictures as they come, and returns the rest. */
async function receive(store: Store, campaign: string, { header, content }: Export, onProgress: OnProgress) {
  const rows = new Map<string, Row>();
  const marks: Mark[] = [];
  const batch: EntryChange[] = [];
  const held = { length: 0, values: 0 };
  let [batched, done] = [0, 0];

  function hold(text: string) {
    held.length += text.length;
    held.values += sizeOf(text).values;
    if (exceeds(held, MOST_HELD)) refuseTooLarge('it has too many records');
  }

  async function saveBatch() {
    if (!(await store.arrivals.addEntries(campaign, batch.splice(0)))) refuseDamaged('an entry is in it twice');
    batched = 0;
    onProgress(done, header.entries + header.pictures);
    await nextTurn();
  }

  for await (const { line, text } of content) {
    if (line.type === 'record') {
      hold(text);
      const row = { kind: line.kind, id: line.value.id, data: { place: line.place, value: line.value } };
      rows.set(rowKey(row), row);
    } else if (line.type === 'mark') {
      hold(text);
      marks.push({ seat: line.seat, scene: line.scene, seq: line.seq });
    } else if (line.type === 'entry') {
      if (line.seq > header.actions) refuseDamaged('an entry is later than its last action');
      batch.push(entryChange(line.entry, line.seq, line.basis));
      done++;
    } else {
      const bytes = Buffer.from(line.base64, 'base64');
      await store.pictures.add(campaign, { id: line.id, type: line.mediaType, bytes });
      done++;
    }
    batched += text.length;
    if (batched > BATCH) await saveBatch();
  }
  await saveBatch();
  return { records: portableRows([...rows.values()]), marks };
}

/** Makes a new campaign from an export, all or nothing, and gives its GM's seat. */
export async function importCampaign(
  store: Store,
  bytes: AsyncIterable<Uint8Array>,
  invite: string,
  onProgress: OnProgress = () => {},
) {
  const file = await readExport(bytes);
  const game =
    GAMES.find(({ id }) => id === file.header.game) ??
    refuse('unknown-game', 'This campaign is of a game that this server does not have. A newer version may have it.');
  const campaign = newId();
  await store.arrivals.begin({ id: campaign, game: game.id, invite });
  try {
    const { records, marks } = await receive(store, campaign, file, onProgress);
    const seat = await tryRecords(Snapshot.EMPTY.with(records), game);
    await store.arrivals.complete(campaign, { version: file.header.actions, records, marks });
    return { campaign, seat };
  } catch (error) {
    // If this fails too, what arrived stays hidden until it is pruned.
    await store.campaigns.remove(campaign).catch(() => {});
    throw error;
  }
}
