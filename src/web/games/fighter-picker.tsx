import { useState } from 'react';
import { fold } from '../../common/names.ts';
import type { CharacterView } from '../../table/view/view.ts';
import { isInScene, useCampaign } from '../campaign/context.ts';
import { Button, Choices, Section, TextField, Toggle } from '../ui/index.ts';

const WORTH_SEARCHING = 20;
const MOST_SHOWN = 100;

const optionOf = ({ id, name, shownTo }: CharacterView) => ({
  value: id,
  label: name,
  note: shownTo?.length === 0 ? 'hidden' : undefined,
});

/**
 * The part of a fight's set-up that picks among those who are `free`. Unless they are `joining` a fight that has begun,
 * the scene's party starts out picked. Gives who is picked, the action's inputs and the fields to show.
 */
export function useFighterPicker<Fighter extends CharacterView>(free: readonly Fighter[], joining: boolean) {
  const campaign = useCampaign();
  const party = free.filter(({ npc, seat }) => !npc && isInScene(campaign, seat));
  const played = party.filter(({ seat }) => seat !== null);
  const [chosen, setChosen] = useState(joining ? [] : (played.length > 0 ? played : party).map(({ id }) => id));
  const [reveal, setReveal] = useState(true);
  const entrants = free.filter(({ id }) => chosen.includes(id));
  const fields = (
    <Section title="Who fights">
      {party.length > 0 && (
        <Choices label="The party" name="fighters" options={party.map(optionOf)} value={chosen} onChange={setChosen} />
      )}
      <NpcPicker npcs={free.filter(({ npc }) => npc)} value={chosen} onChange={setChosen} />
      {entrants.some(({ shownTo }) => shownTo !== 'all') && (
        <Toggle label="Reveal those who are hidden" value={reveal} onChange={setReveal} />
      )}
    </Section>
  );
  return { entrants, input: { fighters: entrants.map(({ id }) => id), reveal }, fields };
}

interface NpcPickerProps {
  npcs: readonly CharacterView[];
  value: string[];
  onChange(value: string[]): void;
}

/** NPCs one by one, or a numbered group with one tap. `value` may hold other ids too, which are left alone. */
function NpcPicker({ npcs, value, onChange }: NpcPickerProps) {
  const [search, setSearch] = useState('');
  if (npcs.length === 0) return <p className="muted">No NPC is free to fight. Close this, and add some first.</p>;
  const shown = npcs.filter(({ name }) => fold(name).includes(fold(search))).slice(-MOST_SHOWN);
  const byKind = Map.groupBy(shown, ({ name }) => name.replace(/ \d+$/, ''));
  const groups = [...byKind].filter(([, group]) => group.length > 1);
  const add = (group: readonly CharacterView[]) => onChange([...new Set([...value, ...group.map(({ id }) => id)])]);
  return (
    <>
      {npcs.length > WORTH_SEARCHING && (
        <TextField type="search" label="Search the NPCs" value={search} onChange={setSearch} />
      )}
      <Choices label="NPCs" options={shown.map(optionOf)} value={value} onChange={onChange} />
      {groups.length > 0 && (
        <div className="row tight">
          {groups.map(([name, group]) => (
            <Button key={name} small icon="plus" onClick={() => add(group)}>
              Every {name}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
