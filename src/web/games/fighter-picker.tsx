import { useState } from 'react';
import { fold } from '../../common/names.ts';
import type { CharacterView } from '../../table/view/view.ts';
import { isInScene, useCampaign } from '../campaign/context.ts';
import { Button, Choices, Section, TextField, Toggle } from '../ui/index.ts';
import { kindOf } from './kind-of.ts';

const WORTH_SEARCHING = 20;
const MOST_SHOWN = 60;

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
  const isCrowd = npcs.length > WORTH_SEARCHING;
  const matches = (name: string) => fold(name).includes(fold(search));
  const kinds = [...Map.groupBy(npcs, kindOf)];
  const groups = kinds.filter(([kind, group]) => group.length > 1 && matches(kind)).slice(-MOST_SHOWN);
  const loners = kinds.flatMap(([, group]) => (group.length > 1 ? [] : group));
  const singly = isCrowd && !search ? loners : npcs.filter(({ name }) => matches(name));
  const picked = new Set(value);
  return (
    <>
      {isCrowd && (
        <TextField
          type="search"
          label="Search the NPCs"
          hint={`${npcs.filter(({ id }) => picked.has(id)).length} picked. Search to pick only some of a group.`}
          value={search}
          onChange={setSearch}
        />
      )}
      {singly.length > 0 && (
        <Choices label="NPCs" options={singly.slice(-MOST_SHOWN).map(optionOf)} value={value} onChange={onChange} />
      )}
      {groups.length > 0 && (
        <div className="row tight">
          {groups.map(([kind, group]) => {
            const ids = group.map(({ id }) => id);
            const allPicked = ids.every((id) => picked.has(id));
            const rest = value.filter((id) => !ids.includes(id));
            return (
              <Button
                key={kind}
                small
                icon={allPicked ? 'check' : 'plus'}
                aria-pressed={allPicked}
                onClick={() => onChange(allPicked ? rest : [...rest, ...ids])}
              >
                Every {kind}
              </Button>
            );
          })}
        </div>
      )}
    </>
  );
}
