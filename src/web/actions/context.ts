import { createContext, use } from 'react';
import { useCampaign } from '../campaign/context.ts';
import { useSeatDraft } from '../campaign/drafts.ts';
import type { Inputs } from '../games/game-page.ts';

export const READ_ONLY = 'You are only looking through another seat’s eyes. Go back to your own to act.';

export interface Sender {
  /**
   * Sends an action to the open scene, asking on the way for real dice or the GM's "Do it anyway".
   * Gives its result, or nothing if the person backed out. A refusal rejects.
   */
  send(type: string, input?: object): Promise<Inputs | undefined>;
  /** The same for a menu or a button, where no field can show a refusal: it appears in a dialog instead. */
  act(type: string, input?: object): Promise<Inputs | undefined>;
}

export const SenderContext = createContext<Sender | undefined>(undefined);

export function useActions(): Sender {
  const sender = use(SenderContext);
  if (!sender) throw new Error('No campaign is open');
  return sender;
}

/** Whether this seat rolls real dice and types in the faces. The choice lasts until it is changed. */
export function useRealDice() {
  const { view } = useCampaign();
  const [wanted, set] = useSeatDraft('real-dice', false);
  const allowed = view.me.gm || view.settings.playerDice;
  return { allowed, on: allowed && wanted, set };
}
