import { seededDice } from '../dice/sources.ts';
import { perform } from '../table/actions/perform.ts';
import { readRequest } from '../table/actions/request.ts';
import { notYours } from '../table/actions/table.ts';
import { admits } from '../table/audience.ts';
import { characters, detailsOf, findCharacter } from '../table/characters/character.ts';
import { type CharacterFile, exportCharacter } from '../table/characters/character-file.ts';
import { type ContentView, seeContent } from '../table/content/content-view.ts';
import { type EntryView, seeEntry } from '../table/feed/entry-view.ts';
import { HANDOUT } from '../table/handouts/handout.ts';
import { mapPassages, type Passage } from '../table/posts/passage.ts';
import type { Onlooker } from '../table/posts/passage-view.ts';
import { readerOf } from '../table/reader.ts';
import type { Snapshot } from '../table/records/snapshot.ts';
import type { Seat } from '../table/seats/seat.ts';
import { seeTable } from '../table/view/see-table.ts';
import type { View } from '../table/view/view.ts';
import { StoredArchive } from './archive.ts';
import type { Campaign } from './campaign.ts';
import { Feed } from './feed.ts';

/** A campaign through the eyes of one seat, at one moment. Everything that a seat can read comes from here. */
export class SeatReading {
  readonly #campaign: Campaign;
  readonly #records: Snapshot;
  readonly #seat: Seat;
  readonly #reader: Onlooker;

  constructor(campaign: Campaign, seat: string) {
    this.#campaign = campaign;
    this.#records = campaign.records;
    this.#seat = campaign.seat(seat);
    this.#reader = readerOf(this.#records, campaign.game, this.#seat);
  }

  view(): View {
    return seeTable(this.#records, this.#campaign.game, this.#seat);
  }

  content(): ContentView {
    return seeContent(this.#records, this.#campaign.game, this.#reader);
  }

  get feed(): Feed {
    const { id, world } = this.#campaign;
    return new Feed(world.store, id, this.#records, this.#seat.id, this.#reader);
  }

  /** For the list of a browser's campaigns. */
  async summary() {
    const { name, game, me, waitingOn } = this.view();
    const unread = (await this.feed.unread()).reduce((sum, { count }) => sum + count, 0);
    return { name, game, seatName: me.name, awaited: waitingOn.includes(me.id), unread };
  }

  showsPicture(picture: string): boolean {
    const showing = [
      ...characters(this.#records, ({ portrait }) => portrait === picture),
      ...this.#records.list(HANDOUT).filter((handout) => handout.picture === picture),
    ];
    return showing.some(({ audience }) => admits(audience, this.#reader));
  }

  characterFile(id: string): CharacterFile & { name: string } {
    const character = findCharacter(this.#records, id);
    if (!character || !admits(detailsOf(character), this.#reader)) notYours();
    return { ...exportCharacter(this.#records, this.#campaign.game, character), name: character.name };
  }

  /** How a post by `author` would read to this seat, if at all. Nothing is saved, and its dice are not rolled. */
  async preview(author: string, post: object): Promise<EntryView | null> {
    const { id, game, actions, world } = this.#campaign;
    const request = readRequest(actions, { ...post, type: 'post' });
    const seat = this.#campaign.seat(author);
    const setting = { game, records: this.#records, version: 0, seat, now: world.now(), newId: world.newId };
    const { entry } = perform(request, { ...setting, dice: seededDice(0) });
    if (!entry?.post) return null;
    const unrolled = { ...entry, post: { ...entry.post, passages: mapPassages(entry.post.passages, withoutFaces) } };
    const [{ quoted } = {}] = await new StoredArchive(world.store, id).withQuotes([unrolled]);
    return seeEntry(unrolled, this.#reader, quoted) ?? null;
  }
}

function withoutFaces(passage: Passage): Passage {
  return passage.kind === 'roll' ? { kind: 'text', text: `\`[[${passage.notation.replaceAll('`', '')}]]\`` } : passage;
}
