import { lazy } from 'react';
import type { EntryView } from '../../table/feed/entry-view.ts';
import { READ_ONLY } from '../actions/context.ts';
import { useCampaign } from '../campaign/context.ts';
import { entryAddress } from '../campaign/place.ts';
import { quoteInDraft } from '../campaign/post-draft.ts';
import { copyText, Menu, useDialog } from '../ui/index.ts';
import { toast } from '../ui/toast.tsx';
import type { EntryTask } from './entry-dialogs.tsx';
import { gistOf } from './gist.ts';

const EntryDialog = lazy(() => import('./entry-dialogs.tsx'));

export function EntryMenu({ entry }: { entry: EntryView }) {
  const campaign = useCampaign();
  const [dialog, open] = useDialog((task: EntryTask, close) => (
    <EntryDialog task={task} entry={entry} onClose={close} />
  ));
  const { post, card, author } = entry;
  const { me } = campaign.view;
  const whyNot = campaign.readOnly && READ_ONLY;
  const item = (label: string, chosen: EntryTask) => ({ label, whyNot, onSelect: () => open(chosen) });

  async function copyLink() {
    await copyText(location.origin + entryAddress(campaign.id, entry));
    toast('Link copied. It opens only for those who may read this.');
  }

  return (
    <>
      <Menu
        label="More for this entry"
        className="entry-more"
        items={[
          card?.input && item('Amend the roll', 'amend'),
          card?.mayUndo && item('Undo', 'undo'),
          post?.source !== undefined && item('Edit', 'edit'),
          post && !post.retracted && (me.gm || author?.seat === me.id) && item('Retract', 'retract'),
          { label: 'Quote', whyNot, onSelect: () => quoteInDraft(campaign, { entry: entry.id, gist: gistOf(entry) }) },
          { label: 'Copy a link', onSelect: copyLink },
          { label: 'Copy for a forum', onSelect: () => open('forum') },
        ]}
      />
      {dialog}
    </>
  );
}
