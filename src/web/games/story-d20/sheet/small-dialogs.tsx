import { useState } from 'react';
import { ActionDialog } from '../../../actions/index.ts';
import { Choice, TextField } from '../../../ui/index.ts';
import { Claim, whyNotClaim } from '../rolls/approach-fields.tsx';
import { DEFENCE_CLAIM, StanceFields } from '../rolls/defence-fields.tsx';
import { type Closable, type Known, useStory } from '../story.ts';

type Props = Closable & { character: Known };

export function DefenceDialog({ character, onClose }: Props) {
  const [defence, setDefence] = useState(character.defence);
  return (
    <ActionDialog
      title="Standing defence"
      action="defence.set"
      input={{ character: character.id, defence }}
      submit="Change"
      whyNot={whyNotClaim(defence)}
      onClose={onClose}
    >
      <p className="muted">It is rolled whenever {character.name} is attacked, so that nobody has to wait.</p>
      <StanceFields character={character} value={defence} onChange={setDefence} />
      <Claim
        label={DEFENCE_CLAIM}
        bonus={character.proficiency}
        earlier={character.habits?.reasons}
        value={defence.proficiency}
        onChange={(proficiency) => setDefence({ ...defence, proficiency })}
      />
    </ActionDialog>
  );
}

export function BackgroundDialog({ character, onClose }: Props) {
  const [background, setBackground] = useState(character.background);
  return (
    <ActionDialog
      title="Background"
      action="background.set"
      input={{ character: character.id, background }}
      submit="Rewrite"
      onClose={onClose}
    >
      <TextField
        label="In your own words"
        name="background"
        multiline
        focusFirst
        value={background}
        onChange={setBackground}
      />
    </ActionDialog>
  );
}

/** Hit points lost or regained outside an attack. Only the GM heals this way. */
export function HarmDialog({ character, onClose }: Props) {
  const { view } = useStory();
  const [action, setAction] = useState<'damage' | 'heal'>('damage');
  const [amount, setAmount] = useState('');
  const [cause, setCause] = useState('');
  const kinds = [
    { value: 'damage', label: 'Damage' },
    { value: 'heal', label: 'Healing' },
  ] as const;
  return (
    <ActionDialog
      title={`${character.name}: ${character.hitPoints} of ${character.maxHitPoints} hit points`}
      action={action}
      input={{ character: character.id, amount, cause: cause || undefined }}
      submit={action === 'heal' ? 'Heal' : `${view.me.gm ? 'Deal' : 'Take'} damage`}
      rolls
      whyNot={!amount.trim() && 'Say how much.'}
      onClose={onClose}
    >
      {view.me.gm && (
        <Choice<typeof action> label="Kind" hideLabel options={kinds} value={action} onChange={setAction} />
      )}
      <TextField
        label="How much?"
        name="amount"
        placeholder="3, or 2d6"
        autoCapitalize="none"
        focusFirst
        value={amount}
        onChange={setAmount}
      />
      <TextField label="From what? (optional)" name="cause" value={cause} onChange={setCause} />
    </ActionDialog>
  );
}
