import { useState } from 'react';
import { percent } from '../../../../odds/percent.ts';
import {
  type Award,
  chanceToImprove,
  levelOf,
  MOST_DP_PER_SESSION,
  pointsFor,
} from '../../../../rules/here-be-dragons/index.ts';
import { ActionDialog } from '../../../actions/index.ts';
import { Choices, Section, Toggle } from '../../../ui/index.ts';
import { optionOf, type SheetProps, useGame } from '../campaign.ts';

export function SessionDialog({ onClose }: { onClose(): void }) {
  const { party, entries } = useGame();
  const [awards, setAwards] = useState<readonly Award[]>([]);
  const without = (name: string) => awards.filter((award) => award.name !== name);
  return (
    <ActionDialog
      title="End the game session"
      action="session.end"
      input={{ awards }}
      submit="Award and roll"
      rolls
      onClose={onClose}
    >
      <p className="muted">Each is worth 1 Development Point, up to {MOST_DP_PER_SESSION}. One or two is typical.</p>
      {entries.awards.map(({ name, to }) => {
        const given = awards.find((award) => award.name === name);
        return to === 'everyone' ? (
          <Toggle
            key={name}
            label={name}
            value={!!given}
            onChange={(on) => setAwards(on ? [...awards, { name }] : without(name))}
          />
        ) : (
          <Choices
            key={name}
            label={name}
            options={party.map(optionOf)}
            value={given?.characters ?? []}
            onChange={(characters) => setAwards([...without(name), { name, characters }])}
          />
        );
      })}
      <Section title="What will happen">
        <ul className="ledger">
          {party.map((character) => (
            <Preview key={character.id} character={character} points={pointsFor(character.id, awards)} />
          ))}
        </ul>
      </Section>
    </ActionDialog>
  );
}

function Preview({ character, points }: SheetProps & { points: number }) {
  const { abilityNamed } = useGame();
  const chances = character.ticks.map((name) => {
    const level = levelOf(character, name);
    const chance = chanceToImprove(level, character.characteristics[abilityNamed(name).characteristic]);
    return `${name} ${level} (${percent(chance, 0)})`;
  });
  return (
    <li>
      <div className="spread">
        <b>{character.name}</b>
        <span>
          <b>+{points} DP</b>, making {character.dp + points}
        </span>
      </div>
      <p className="muted small">
        {chances.length > 0 ? `Rolls to raise ${chances.join(', ')}.` : 'No Ability was used.'}
      </p>
    </li>
  );
}
