import { useState } from 'react';
import { whyNotAct } from '../../../../rules/story-d20/hit-points.ts';
import { isEncumbered, whyNotRefill } from '../../../../rules/story-d20/items.ts';
import type { Item } from '../../../../rules/story-d20/sheet.ts';
import { ActionButton, useActions } from '../../../actions/index.ts';
import { plays } from '../../../campaign/context.ts';
import { Button, DialogButton, Die, Menu, Section, Tag } from '../../../ui/index.ts';
import { AttackDialog } from '../rolls/attack-dialog.tsx';
import { CheckDialog } from '../rolls/check-dialog.tsx';
import { type Known, useStory } from '../story.ts';
import { itemInBrief } from '../words.ts';
import { GiveDialog, ItemDialog } from './item-dialogs.tsx';

const MOST_EMPTY_SHOWN = 12;

export function Inventory({ character }: { character: Known }) {
  const { view } = useStory();
  const isMine = plays(view, character);
  const { items, maxItems } = character;
  const free = Math.max(0, Math.min(MOST_EMPTY_SHOWN, maxItems - items.length));
  const slots = Array.from({ length: free }, (_, index) => items.length + index + 1);
  const addItem = (close: () => void) => <ItemDialog character={character} onClose={close} />;
  const load = (
    <span className="row tight">
      {isEncumbered(character) && <Tag tone="urgent">Encumbered</Tag>}
      <span className="muted small">
        {items.length} of {maxItems}
      </span>
    </span>
  );
  return (
    <Section title="Inventory" actions={load}>
      {isMine && items.length === 0 && <p className="muted small screen-only">Tap a slot to pick something up.</p>}
      <ul className="story-slots">
        {items.map((item) => (
          <li key={item.id} className="story-slot spread">
            <span>
              <b>{item.name}</b> <span className="story-brief muted small">{itemInBrief(item)}</span>
              {item.text && <span className="story-description small">{item.text}</span>}
            </span>
            {item.die && (
              <span key={item.die} className="story-item-die">
                <Die sides={item.die} marked={item.die !== item.fullDie} />
              </span>
            )}
            {isMine && <ItemControls character={character} item={item} />}
          </li>
        ))}
        {slots.map((slot) => (
          <li key={slot} className="story-slot story-empty">
            {isMine ? (
              <DialogButton kind="quiet" icon="plus" aria-label={`Fill slot ${slot}`}>
                {addItem}
              </DialogButton>
            ) : (
              <span className="visually-hidden">Empty slot</span>
            )}
          </li>
        ))}
      </ul>
      {isMine && (
        <div className="row screen-only">
          <DialogButton small icon="search" label="Do I have…?">
            {(close) => <CheckDialog character={character} rummaging onClose={close} />}
          </DialogButton>
          {free === 0 && view.me.gm && (
            <DialogButton small icon="plus" label="One more anyway">
              {addItem}
            </DialogButton>
          )}
          {free === 0 && !view.me.gm && <span className="muted small">Drop or give something to take more.</span>}
        </div>
      )}
    </Section>
  );
}

function ItemControls({ character, item }: { character: Known; item: Item }) {
  const { view } = useStory();
  const { act } = useActions();
  const [open, setOpen] = useState<'give' | 'edit' | 'attack'>();
  const input = { character: character.id, item: item.id };
  const isWeapon = item.damage !== undefined;
  const dialog = { character, onClose: () => setOpen(undefined) };
  return (
    <>
      {isWeapon ? (
        <Button small aria-label={`Attack with ${item.name}`} onClick={() => setOpen('attack')}>
          Attack
        </Button>
      ) : (
        <ActionButton
          small
          aria-label={`Use ${item.name}`}
          action="item.use"
          input={input}
          whyNot={whyNotAct(character)}
        >
          Use
        </ActionButton>
      )}
      <Menu
        label={`Options for ${item.name}`}
        items={[
          isWeapon && { label: 'Use in another way', onSelect: () => act('item.use', input) },
          { label: 'Give', onSelect: () => setOpen('give') },
          item.die !== null && {
            label: 'Refill or mend',
            whyNot: whyNotRefill(item),
            onSelect: () => act('item.refill', input),
          },
          view.me.gm && { label: 'Change', onSelect: () => setOpen('edit') },
          { label: 'Drop', onSelect: () => act('item.drop', input) },
        ]}
      />
      {open === 'attack' && <AttackDialog {...dialog} means={{ item: item.id }} />}
      {open === 'give' && <GiveDialog {...dialog} item={item} />}
      {open === 'edit' && <ItemDialog {...dialog} old={item} />}
    </>
  );
}
