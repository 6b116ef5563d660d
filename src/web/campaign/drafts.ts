import { useDraft } from '../ui/index.ts';
import { type Campaign, useCampaign } from './context.ts';

/** Keeps what a seat stores apart from other seats and campaigns in the same browser. */
export function seatKey({ id, view }: Pick<Campaign, 'id' | 'view'>, name: string): string {
  return `${id}:${view.me.id}:${name}`;
}

export function useSeatDraft<Value>(name: string, initial: Value) {
  return useDraft(seatKey(useCampaign(), name), initial);
}
