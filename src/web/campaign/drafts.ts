import { useDraft } from '../ui/index.ts';
import { useCampaign } from './context.ts';

/** A draft that belongs to this seat, apart from other seats and campaigns in the same browser. */
export function useSeatDraft<Value>(name: string, initial: Value) {
  const { view } = useCampaign();
  return useDraft(`${view.me.id}:${name}`, initial);
}
