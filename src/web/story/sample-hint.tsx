import { useCampaign } from '../campaign/context.ts';
import { Button } from '../ui/index.ts';
import { store, useDraft } from '../ui/use-draft.ts';

const keyOf = (campaign: string) => `${campaign}:sample-hint`;

export function hintAtSample(campaign: string): void {
  store(keyOf(campaign), true);
}

/** Tells a newcomer at a sample table what to try first. */
export function SampleHint() {
  const { id, readOnly } = useCampaign();
  const [shown, , putAway] = useDraft(keyOf(id), false);
  return shown && !readOnly ? (
    <div className="pane-notice notice spread small">
      <p>
        You are the GM here, and can play anyone. Roll from the <b>Sheet</b>; start a fight or invite a friend from the{' '}
        <b>Table</b>.
      </p>
      <Button kind="quiet" small icon="close" aria-label="Got it" onClick={putAway} />
    </div>
  ) : null;
}
