import type { EntryView } from '../../table/feed/entry-view.ts';
import type { View } from '../../table/view/view.ts';

type Field = readonly [type: string | readonly string[], description: string];

/** Typed by the answer itself, so that a field cannot be added to it and left out here. */
function outline<Answer>(fields: Record<keyof Answer, Field>, optional: readonly (keyof Answer)[]) {
  const described = Object.entries<Field>(fields).map(([name, [type, description]]) => [name, { type, description }]);
  const required = Object.keys(fields).filter((name) => !optional.includes(name as keyof Answer));
  return { type: 'object', properties: Object.fromEntries(described), required };
}

export const VIEW = outline<View>(
  {
    game: ['string', 'The game’s id.'],
    name: ['string', 'The campaign’s name.'],
    me: ['object', 'This seat: `id`, `name`, `gm`, `away`, `discordId`.'],
    seats: ['array', 'Each with `id`, `name`, `gm` and `away`.'],
    settings: ['object', 'The pace and the other choices that `settings.change` makes.'],
    numbers: ['object', 'The game’s starting numbers in this campaign.'],
    scenes: ['array', 'Those that this seat is in: `id`, `title`, `closed`, `seats`.'],
    characters: [
      'array',
      'Sheets: `id`, `name`, `npc`, `seat` and the game’s own fields, as far as this seat may know them.',
    ],
    fight: [['object', 'null'], 'The main scene’s fight, or else the first of `fights`.'],
    fights: ['array', 'One for each scene that has a fight.'],
    handouts: ['array', 'Each with `id`, `title`, `text`, `passages` and `picture`.'],
    prompts: ['array', 'What this seat is asked; answer with `prompt.answer`. A GM gets everyone’s, and the to-dos.'],
    waits: ['array', 'Who is awaited for what: `scene`, `seat`, `text`, `dueAt`.'],
    waitingOn: ['array', 'The ids of the seats that have a prompt or the turn.'],
    gm: ['object', 'For a GM: `notes`, and whether `discord` is connected.'],
  },
  ['gm'],
);

export const ENTRY = outline<EntryView>(
  {
    id: ['string', 'Also the id of the action that made it.'],
    scene: ['string', 'The scene’s id.'],
    at: ['integer', 'Milliseconds since 1970.'],
    author: [['object', 'null'], '`seat`, `name` and `gm`; nobody when the table itself spoke.'],
    post: [
      'object',
      'The `passages` that this seat may read, with `voice`, `speaker`, `quote`, `edited` and `retracted`.',
    ],
    card: ['object', 'What an action did: its `type` and `facts`, and whether it is `undone`, `amended` or `entered`.'],
  },
  ['post', 'card'],
);
