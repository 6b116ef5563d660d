import { z } from 'zod/v4';
import { refuse } from '../../common/refusal.ts';
import { counted } from '../../common/words.ts';
import { action, anySeat, onlyGm } from '../actions/action.ts';
import { name } from '../actions/inputs.ts';
import type { Table } from '../actions/table.ts';
import { validate } from '../actions/validate.ts';
import { EVERYONE, GM_ONLY } from '../audience.ts';
import { addTodo, PROMPT } from '../prompts/prompt.ts';
import { SEAT } from '../seats/seat.ts';
import { addPack } from './campaign-packs.ts';
import { CONTENT, contentId, entriesIn } from './content.ts';
import { entryInWords, valueInWords } from './in-words.ts';
import { faultyNames } from './references.ts';
import type { GameContent, Named, Section } from './sections.ts';
import { shapeOf } from './shape-of.ts';

const MOST_OPEN_PROPOSALS = 10;

/** The actions by which a campaign's house rules change. None touches a sheet or an old roll. */
export function contentActions(game: GameContent) {
  const keys = Object.keys(game.sections);
  const sectionOf = (key: string) => game.sections[key] as Section;
  const entry = z.looseObject({}).describe('As in that section of a pack.');
  const anEntry = z.strictObject({ section: z.enum(keys), entry });
  const aName = z.strictObject({ section: z.enum(keys), name });

  function checked(table: Table, { section, entry }: z.output<typeof anEntry>): Named {
    const valid = validate(sectionOf(section).entry, entry);
    const nameable = (key: string) => entriesIn(table, key, table.actor.gm ? 'all' : 'in play');
    const [fault] = faultyNames({ [section]: [valid] }, game.sections, nameable);
    return fault ? refuse('unknown-name', fault.message, String(fault.path[2])) : valid;
  }

  function existing(table: Table, section: string, name: string) {
    const detail = `This campaign has no ${sectionOf(section).noun} called “${name}”.`;
    return table.get(CONTENT, contentId(section, name)) ?? refuse('unknown-name', detail, 'name');
  }

  function refuseTaken(table: Table, section: string, name: string): void {
    const taken = table.get(CONTENT, contentId(section, name));
    if (!taken || (taken.hidden && !table.actor.gm)) return;
    const where = `${sectionOf(section).label}${taken.hidden ? ', hidden' : ''}`;
    refuse('name-taken', `“${taken.entry.name}” is already among the ${where}. Choose another name.`, 'name');
  }

  function announce(table: Table, section: string, name: string, news: string, unseen = false): void {
    const { noun, secret } = sectionOf(section);
    table.audience = secret || unseen ? GM_ONLY : EVERYONE;
    table.tell({ text: `House rules: the ${noun} “${name}” ${news}.`, tone: 'aside' });
  }

  return {
    'content.add': action({
      summary: 'Adds an entry, such as an Ability or a feature, to the campaign’s content.',
      input: anEntry,
      outsideUndo: true,
      may: onlyGm,
      run(table, input) {
        const [{ section }, entry] = [input, checked(table, input)];
        refuseTaken(table, section, entry.name);
        table.put(CONTENT, { id: contentId(section, entry.name), section, entry, hidden: false });
        announce(table, section, entry.name, 'joins the game');
      },
    }),

    'content.change': action({
      summary: 'Replaces the entry of the same name. Copies of it on sheets stay as they are.',
      input: anEntry,
      outsideUndo: true,
      may: onlyGm,
      run(table, input) {
        const entry = checked(table, input);
        const content = existing(table, input.section, entry.name);
        table.put(CONTENT, { ...content, entry });
        announce(table, input.section, entry.name, 'has changed', content.hidden);
      },
    }),

    'content.hide': action({
      summary: 'Takes an entry out of play, or with `hidden: false` brings it back. Sheets that have it keep it.',
      input: aName.extend({ hidden: z.boolean().default(true) }),
      outsideUndo: true,
      may: onlyGm,
      run: (table, { section, name, hidden }) => table.put(CONTENT, { ...existing(table, section, name), hidden }),
    }),

    'content.propose': action({
      summary: 'Proposes an entry. The GM gets a to-do, to accept or decline it.',
      input: anEntry.extend({ section: z.enum(keys.filter((key) => sectionOf(key).proposable)) }),
      outsideUndo: true,
      may: anySeat,
      run(table, input) {
        const [{ section }, entry] = [input, checked(table, input)];
        refuseTaken(table, section, entry.name);
        const seat = table.get(SEAT, table.actor.seat ?? '');
        const topic = `proposal:${seat?.id}:`;
        if (table.list(PROMPT).filter(({ id }) => id.includes(topic)).length >= MOST_OPEN_PROPOSALS) {
          refuse('too-many-proposals', `${MOST_OPEN_PROPOSALS} of your proposals are waiting. Let the GM catch up.`);
        }
        const { noun, entry: schema } = sectionOf(section);
        const proposal = `${seat?.name} proposes the ${noun} “${entry.name}”.`;
        addTodo(table, topic + table.id, [proposal, ...entryInWords(entry, shapeOf(schema))].join('\n'), [
          { label: 'Accept', type: 'content.add', input: { section, entry } },
          { label: 'Decline', type: 'content.decline', input: { section, name: entry.name } },
        ]);
        table.tell({ text: proposal, tone: 'aside' });
      },
    }),

    'content.decline': action({
      summary: 'Tells the table that a proposal is declined.',
      input: aName,
      outsideUndo: true,
      may: onlyGm,
      run: (table, { section, name }) => announce(table, section, name, 'was declined'),
    }),

    'pack.add': action({
      summary: 'Adds a content pack, in YAML or JSON: all of it or, if it has a mistake, none.',
      input: z.strictObject({ text: z.string() }),
      outsideUndo: true,
      may: onlyGm,
      run(table, { text }) {
        const { name, numbers, sections } = addPack(table, game, text);
        const added = sections.flatMap((section) => section.added).length;
        const changed = sections.flatMap((section) => section.changed).length;
        const tally = `${counted(added, 'entry', 'entries')} added, ${changed} changed.`;
        table.tell(
          { text: `The GM added the pack “${name}”: ${tally}`, tone: 'aside', audience: GM_ONLY },
          ...numbers.map(({ title, to }) => ({ text: `House rules: ${title} is now ${valueInWords(to)}.` })),
        );
        return { added, changed };
      },
    }),
  };
}
