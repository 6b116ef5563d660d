import { useState } from 'react';
import { findNamed, fold } from '../../../../common/names.ts';
import { whyNotCarry } from '../../../../rules/story-d20/items.ts';
import type { Item } from '../../../../rules/story-d20/sheet.ts';
import { ActionDialog } from '../../../actions/index.ts';
import { Choice, Disclosure, NumberField, TextField } from '../../../ui/index.ts';
import { alliesFirst, type Closable, isKnown, type Known, useStory } from '../story.ts';
import { Who } from '../who.tsx';
import { itemInBrief } from '../words.ts';

const MOST_OFFERED = 40;

/** Adds an item or, for the GM, rewrites `old`. */
export function ItemDialog({ character, old, onClose }: Closable & { character: Known; old?: Item }) {
  const { view, content } = useStory();
  const [name, setName] = useState(old?.name ?? '');
  const [search, setSearch] = useState('');
  const [text, setText] = useState(old?.text ?? '');
  const [damage, setDamage] = useState(old?.damage ?? '');
  const [die, setDie] = useState(old?.die ?? undefined);
  const [steps, setSteps] = useState(old?.ladder?.join(', ') ?? '');
  const ladder = steps.match(/\d+/g)?.map(Number);
  const written = { name, text: text || undefined, damage: damage || undefined, die, ladder };
  const listed = old || damage || die || ladder ? undefined : findNamed(content.entries.items, name);
  const offered = content.entries.items
    .filter((item) => fold(item.name).includes(search))
    .slice(0, MOST_OFFERED)
    .map((item) => ({ value: item.name, label: item.name, note: item.damage }));
  return (
    <ActionDialog
      title={old ? `Change ${old.name}` : 'Pick something up'}
      action={old ? 'item.edit' : 'item.add'}
      input={{ character: character.id, item: old?.id, ...written }}
      submit={old ? 'Change it' : 'Take it'}
      whyNot={!name.trim() && 'Say what it is.'}
      aside={<span className="muted small">{itemInBrief(listed ?? written)}</span>}
      onClose={onClose}
    >
      <TextField
        label="What is it?"
        name="name"
        hint={listed?.text ?? (!old && 'Anything at all. Listed items bring their own numbers.')}
        value={name}
        onChange={(typed) => {
          setName(typed);
          setSearch(fold(typed));
        }}
      />
      {!old && offered.length > 0 && (
        <Choice label="Listed items" hideLabel options={offered} value={listed?.name} onChange={setName} />
      )}
      <Disclosure summary="Give it numbers" startOpen={old !== undefined}>
        <div className="columns">
          <TextField
            label="Damage"
            name="damage"
            placeholder="1d8"
            autoCapitalize="none"
            value={damage}
            onChange={setDamage}
          />
          <NumberField label="Sides of its die" name="die" placeholder="None" min={2} value={die} onChange={setDie} />
        </div>
        <TextField
          label="Its own ladder"
          name="ladder"
          placeholder="12, 10, 8, 6, 4"
          value={steps}
          onChange={setSteps}
        />
        <TextField label="Description" name="text" value={text} onChange={setText} />
        {!view.me.gm && <p className="muted small">It counts at once, and the GM is asked to look at the numbers.</p>}
      </Disclosure>
    </ActionDialog>
  );
}

export function GiveDialog({ character, item, onClose }: Closable & { character: Known; item: Item }) {
  const { view } = useStory();
  const others = alliesFirst(character, view.characters).filter(({ id, retired }) => id !== character.id && !retired);
  const [to, setTo] = useState<string>();
  const taker = others.find(({ id }) => id === to);
  return (
    <ActionDialog
      title={`Give ${item.name}`}
      action="item.give"
      input={{ character: character.id, item: item.id, to }}
      submit="Give"
      whyNot={taker ? isKnown(taker) && !taker.npc && whyNotCarry(taker) : 'Pick who gets it.'}
      onClose={onClose}
    >
      <Who label="To" name="to" among={others} value={to} onChange={setTo} />
    </ActionDialog>
  );
}
