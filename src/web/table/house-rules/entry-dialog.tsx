import type { SectionView } from '../../../table/content/content-view.ts';
import type { Named } from '../../../table/content/sections.ts';
import { ActionDialog } from '../../actions/index.ts';
import { useCampaign } from '../../campaign/context.ts';
import { useSeatDraft } from '../../campaign/drafts.ts';
import { Button } from '../../ui/index.ts';
import { defaultsOf, ShapeFields, type Values } from './shape-fields.tsx';
import { useContent } from './use-content.ts';

export interface Editing {
  readonly section: SectionView;
  /** The entry to change. */
  readonly entry?: Named;
  /** An entry for a new one to start from. */
  readonly like?: Named;
}

interface EntryDialogProps extends Editing {
  /** Told of a new entry that is in play at once, which a long list would otherwise hide. */
  onAdded(name: string): void;
  onClose(): void;
}

export function EntryDialog({ section, entry, like, onAdded, onClose }: EntryDialogProps) {
  const { view } = useCampaign();
  const { entries } = useContent();
  const start: Values = entry ? { ...entry } : { ...defaultsOf(section.shape), ...like, name: '', aliases: undefined };
  const [value, setValue, forget] = useSeatDraft(
    `entry:${section.key}:${entry?.name ?? ''}:${like?.name ?? ''}`,
    start,
  );
  // Sheets know an entry by its name, so that stays.
  const { name: _name, ...besidesName } = section.shape.properties ?? {};

  function namesFor(field: string) {
    const target = section.references[field];
    if (target === undefined) return undefined;
    const itself = target === section.key && !entry && value.name ? [String(value.name)] : [];
    return [...new Set([...itself, ...(entries[target] ?? []).map(({ name }) => name).sort()])];
  }

  const adding = view.me.gm
    ? { title: `New ${section.noun}`, action: 'content.add', submit: 'Add to the game' }
    : { title: `Propose a new ${section.noun}`, action: 'content.propose', submit: 'Propose' };
  return (
    <ActionDialog
      {...(entry ? { title: entry.name, action: 'content.change', submit: 'Change' } : adding)}
      input={{ section: section.key, entry: value }}
      aside={value !== start && <Button onClick={forget}>Start again</Button>}
      onDone={() => {
        forget();
        if (view.me.gm && !entry) onAdded(String(value.name));
      }}
      onClose={onClose}
    >
      <ShapeFields
        shape={entry ? { ...section.shape, properties: besidesName } : section.shape}
        value={value}
        onChange={setValue}
        namesFor={namesFor}
        onlyFor={section.onlyFor}
      />
      {entry && <p className="muted small">Old rolls, and copies of this that are on sheets, stay as they are.</p>}
    </ActionDialog>
  );
}
