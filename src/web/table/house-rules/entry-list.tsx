import { useState } from 'react';
import { fold } from '../../../common/names.ts';
import { counted } from '../../../common/words.ts';
import type { SectionView } from '../../../table/content/content-view.ts';
import { entryInWords } from '../../../table/content/in-words.ts';
import { useActions } from '../../actions/index.ts';
import { useCampaign } from '../../campaign/context.ts';
import { Button, Empty, Menu, Tag, TextField } from '../../ui/index.ts';
import { type Editing, EntryDialog } from './entry-dialog.tsx';
import { useContent } from './use-content.ts';

const MOST_SHOWN = 100;
const WORTH_SEARCHING = 8;
const A_TO_Z = new Intl.Collator(undefined, { numeric: true });

export function EntryList({ section }: { section: SectionView }) {
  const { gm } = useCampaign().view.me;
  const { act } = useActions();
  const inPlay = useContent().entries[section.key] ?? [];
  const [search, setSearch] = useState('');
  const [editing, setEditing] = useState<Editing>();

  const all = [
    ...inPlay.map((entry) => ({ entry, hidden: false })),
    ...section.hidden.map((entry) => ({ entry, hidden: true })),
  ];
  const found = all
    .filter(({ entry }) => fold(entry.name).includes(fold(search)))
    .sort((one, other) => A_TO_Z.compare(one.entry.name, other.entry.name));

  return (
    <>
      <div className="row">
        {all.length > WORTH_SEARCHING && (
          <div className="grow">
            <TextField
              type="search"
              label={`Search ${section.label}`}
              hideLabel
              placeholder="Search"
              value={search}
              onChange={setSearch}
            />
          </div>
        )}
        {(gm || section.proposable) && (
          <Button kind="primary" icon="plus" onClick={() => setEditing({ section })}>
            {gm ? 'New' : 'Propose a new'} {section.noun}
          </Button>
        )}
      </div>
      {found.length === 0 && <Empty>{search ? 'Nothing has that name. Try fewer letters.' : 'None yet.'}</Empty>}
      <ul className="ledger" aria-label={section.label}>
        {found.slice(0, MOST_SHOWN).map(({ entry, hidden }) => (
          <li key={entry.name} className="spread">
            <div>
              <b>{entry.name}</b> {hidden && <Tag>Hidden</Tag>}
              <p className="muted small typed">{entryInWords(entry, section.shape).join('\n')}</p>
            </div>
            <Menu
              label={`Options for ${entry.name}`}
              items={[
                gm && { label: 'Change', onSelect: () => setEditing({ section, entry }) },
                gm && { label: 'Make one like it', onSelect: () => setEditing({ section, like: entry }) },
                gm && {
                  label: hidden ? 'Bring back into play' : 'Hide',
                  onSelect: () => act('content.hide', { section: section.key, name: entry.name, hidden: !hidden }),
                },
              ]}
            />
          </li>
        ))}
      </ul>
      {found.length > MOST_SHOWN && (
        <p className="muted">Search to find {counted(found.length - MOST_SHOWN, 'other')}.</p>
      )}
      {editing && (
        <EntryDialog
          {...editing}
          onAdded={(name) => all.length >= WORTH_SEARCHING && setSearch(name)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
