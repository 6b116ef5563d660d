import { useState } from 'react';
import { findNamed } from '../../../../common/names.ts';
import type { Outline } from '../../../../games/story-d20/sections.ts';
import { ActionDialog } from '../../../actions/index.ts';
import { NumberField, Select, Stepper, TextField, Toggle } from '../../../ui/index.ts';
import { type Closable, useStory } from '../story.ts';

export default function NpcDialog({ onClose }: Closable) {
  const { view, content } = useStory();
  const templates = content.entries.npcs;
  const [template, setTemplate] = useState<Outline>();
  const [npc, setNpc] = useState<Outline>({ name: '' });
  const [count, setCount] = useState(1);
  const [hidden, setHidden] = useState(false);
  const change = (changes: Partial<Outline>) => setNpc({ ...npc, ...changes });
  const { defence = { style: 'dodge' } } = npc;

  function start(name: string) {
    const chosen = findNamed(templates, name);
    setTemplate(chosen);
    if (chosen) setNpc({ ...chosen, name: npc.name && npc.name !== template?.name ? npc.name : chosen.name });
  }

  const gear = [...(npc.items ?? []), ...(npc.features ?? [])].join(', ');
  return (
    <ActionDialog
      title="Add an NPC"
      action="npc.create"
      input={{ ...npc, count, hidden }}
      submit={count > 1 ? `Add ${count}` : 'Add'}
      whyNot={!npc.name.trim() && 'Give it a name, or start from a template.'}
      onClose={onClose}
    >
      {templates.length > 0 && (
        <Select
          label="Start from"
          placeholder="Nothing"
          hint={template && `${template.text ?? ''} ${gear && `Has: ${gear}.`}`}
          options={templates.map(({ name }) => name)}
          value={template?.name}
          onChange={start}
        />
      )}
      <TextField label="Name" name="name" maxLength={70} value={npc.name} onChange={(name) => change({ name })} />
      <div className="columns">
        <Stepper label="How many" name="count" min={1} max={100} value={count} onChange={setCount} />
        <NumberField
          label="Hit points"
          name="hitPoints"
          min={1}
          placeholder={`${view.numbers.hitDie}`}
          value={npc.hitPoints}
          onChange={(hitPoints) => change({ hitPoints })}
        />
        <TextField
          label="Unarmed damage"
          name="damage"
          autoCapitalize="none"
          placeholder={view.numbers.defaultDamage}
          value={npc.damage ?? ''}
          onChange={(damage) => change({ damage: damage || undefined })}
        />
      </div>
      <div>
        <Toggle
          label="Attacks with proficiency"
          value={Boolean(npc.trained)}
          onChange={(on) => change({ trained: on ? 'Trained' : undefined })}
        />
        <Toggle
          label="Defends with proficiency"
          value={Boolean(defence.proficiency)}
          onChange={(on) => change({ defence: { ...defence, proficiency: on ? 'Trained' : undefined } })}
        />
        <Toggle label="Hidden until I reveal it" value={hidden} onChange={setHidden} />
      </div>
    </ActionDialog>
  );
}
