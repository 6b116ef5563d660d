import { TABLE_TALK } from '../../table/scenes/scene.ts';
import { readStored, store, useDraft } from '../ui/use-draft.ts';
import { type Campaign, plays, useCampaign } from './context.ts';
import { seatKey, useSeatDraft } from './drafts.ts';

/** Speakers who are no character. */
export const NARRATOR = 'narrator';
export const OUT_OF_CHARACTER = 'ooc';

interface Written {
  readonly text: string;
  readonly quote?: { readonly entry: string; readonly gist: string };
}

const BLANK: Written = { text: '' };

const keyOf = (campaign: Campaign) => seatKey(campaign, `post:${campaign.scene}`);
const writtenIn = (campaign: Campaign) => readStored<Written>(keyOf(campaign)) ?? BLANK;

/** Not a hook, so that the entries of the feed are not drawn again at every keystroke. */
export function quoteInDraft(campaign: Campaign, quote: Written['quote']): void {
  store(keyOf(campaign), { ...writtenIn(campaign), quote });
}

/** What is being written in the open scene. The composer edits it, and a roll can take it along. */
export function usePostDraft() {
  const campaign = useCampaign();
  const { view, scene } = campaign;
  const [written, write, clear] = useDraft(keyOf(campaign), BLANK);
  const [chosen, setVoice] = useSeatDraft<string | undefined>(`voice:${scene}`, undefined);

  const cast = view.characters.filter((character) => plays(view, character) && !character.retired);
  const storyVoice = view.me.gm ? NARRATOR : (cast[0]?.id ?? NARRATOR);
  const usual = scene === TABLE_TALK ? OUT_OF_CHARACTER : storyVoice;
  const voice = [NARRATOR, OUT_OF_CHARACTER, ...cast.map(({ id }) => id)].find((one) => one === chosen) ?? usual;
  const speaker = cast.find(({ id }) => id === voice);

  return {
    ...written,
    cast,
    voice,
    speaker,
    setVoice,
    /** Clears what was sent, but not what has been typed after it since. */
    sent() {
      const { text } = writtenIn(campaign);
      if (text === written.text) clear();
      else write({ text: text.startsWith(written.text) ? text.slice(written.text.length) : text });
    },
    change: (changes: Partial<Written>) => write({ ...written, ...changes }),
    /** The inputs of `post`. */
    input: {
      text: written.text,
      as: speaker?.id,
      voice: voice === OUT_OF_CHARACTER ? 'ooc' : undefined,
      quote: written.quote?.entry,
    },
  };
}
