import { type Audience, admits, seatKey } from '../audience.ts';
import { type Character, CONDITIONS, characters, controls } from '../characters/character.ts';
import { seePhrase } from '../feed/phrase.ts';
import type { Game } from '../game.ts';
import { HANDOUT, type Handout } from '../handouts/handout.ts';
import { GM_NOTES, NOTE } from '../notes.ts';
import { webhookOf } from '../notices/discord.ts';
import { CLOCK } from '../pace/clock.ts';
import { knowsOf, waits } from '../pace/waits.ts';
import { type Onlooker, plainText, seePassages } from '../posts/passage-view.ts';
import { mayAnswer, PROMPT, seePrompt } from '../prompts/prompt.ts';
import { readerOf } from '../reader.ts';
import type { Records } from '../records/records.ts';
import { SCENE, type Scene } from '../scenes/scene.ts';
import { type Seat, takenSeats } from '../seats/seat.ts';
import { numbersOf, settingsOf } from '../settings.ts';
import type { CharacterView, HandoutView, SceneView, SeatView, ShownTo, View } from './view.ts';

export function seeTable(records: Records, game: Game, seat: Seat): View {
  const reader = readerOf(records, game, seat);
  const known = ({ audience }: { audience: Audience }) => admits(audience, reader);
  const seats = takenSeats(records);
  const settings = settingsOf(records);
  const scenes = records.list(SCENE).filter(known);
  const fights = scenes.flatMap(({ id }) => {
    const fight = game.seeFight(records, id, reader);
    return fight ? [{ ...fight, scene: id }] : [];
  });
  const knownWaits = waits(records, game).filter((wait) => knowsOf(wait, reader));
  return {
    game: game.id,
    name: settings.name,
    me: { ...seeSeat(seat), discordId: seat.discordId },
    seats: seats.map(seeSeat),
    settings,
    numbers: numbersOf(records, game.numbers.parse({})),
    scenes: scenes.map((scene) => seeScene(scene, seats)),
    characters: characters(records, known).map((character) => ({
      ...game.seeSheet(records, character, reader),
      ...seeCharacter(records, character, reader),
    })),
    fight: fights[0] ?? null,
    fights,
    handouts: records
      .list(HANDOUT)
      .filter(known)
      .map((handout) => seeHandout(handout, reader)),
    prompts: records
      .list(PROMPT)
      .filter((prompt) => mayAnswer(records, prompt, reader))
      .map((prompt) => seePrompt(records, prompt, reader)),
    waits: knownWaits.map((wait) => ({
      scene: wait.scene,
      seat: wait.seat?.id ?? null,
      text: seePhrase(wait.text, reader),
      dueAt: records.get(CLOCK, wait.id)?.dueAt ?? null,
    })),
    waitingOn: seats
      .filter((other) => knownWaits.some((wait) => (wait.seat ? wait.seat.id === other.id : other.gm)))
      .map(({ id }) => id),
    ...(seat.gm && { gm: { notes: records.get(NOTE, GM_NOTES)?.text ?? '', discord: Boolean(webhookOf(records)) } }),
  };
}

function seeSeat({ id, name, gm, away }: Seat): SeatView {
  return { id, name, gm, away };
}

function seeScene({ id, title, closed, audience }: Scene, seats: readonly Seat[]): SceneView {
  const inside = seats.filter((seat) => audience?.includes(seatKey(seat.id)));
  return { id, title, closed, seats: audience ? inside.map((seat) => seat.id) : 'all' };
}

function seeCharacter(records: Records, character: Character, reader: Onlooker): CharacterView {
  const { id, name, npc, seat, retired, portrait, audience } = character;
  return {
    id,
    name,
    npc,
    seat,
    retired,
    portrait,
    conditions: (!npc || reader.gm ? records.get(CONDITIONS, id)?.names : undefined) ?? [],
    ...(controls(reader, character) && { notes: records.get(NOTE, id)?.text ?? '' }),
    ...shownTo(audience, reader),
  };
}

function seeHandout({ id, title, source, picture, audience, ...handout }: Handout, reader: Onlooker): HandoutView {
  const passages = seePassages(handout.passages, reader, [audience]);
  return {
    id,
    title,
    text: plainText(passages),
    passages,
    picture,
    ...(reader.gm && { source }),
    ...shownTo(audience, reader),
  };
}

function shownTo(audience: Audience, { readersOf }: Onlooker): { shownTo: ShownTo } | undefined {
  return readersOf && { shownTo: audience ? readersOf([audience]) : 'all' };
}
