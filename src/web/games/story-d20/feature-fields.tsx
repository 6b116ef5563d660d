import { type ReactNode, useState } from 'react';
import { fold } from '../../../common/names.ts';
import { EFFECT_KINDS, type Effect, type EffectKind, type Feature } from '../../../rules/story-d20/sheet.ts';
import { Button, Empty, NumberField, Section, Select, TextField } from '../../ui/index.ts';
import { FeatureBlock } from './sheet/feature-block.tsx';
import { useStory } from './story.ts';

const MOST_LISTED = 40;

export const BLANK_FEATURE: Feature = { name: '', description: '', effects: [{ name: '', kind: 'permission' }] };

export const KINDS: Record<EffectKind, { label: string; does: string }> = {
  permission: { label: 'Permission', does: 'You simply do it, without asking the GM.' },
  skill: { label: 'Skill', does: 'Adds proficiency to a roll.' },
  bonus: { label: 'Bonus', does: 'Adds its amount to a roll.' },
  advantage: { label: 'Advantage', does: 'Rolls two d20 and keeps the higher.' },
  disadvantage: { label: 'Disadvantage', does: 'Rolls two d20 and keeps the lower.' },
  damage: { label: 'Damage', does: 'An attack with its own damage dice.' },
  healing: { label: 'Healing', does: 'Restores hit points to you or another.' },
  hitPoints: { label: 'Hit points', does: 'Raises your maximum, always.' },
};

export function whyNotWritten({ name, effects }: Feature): string | false {
  if (!name.trim()) return 'Give the feature a title.';
  return effects.some((effect) => !effect.name.trim()) && `Name each effect of ${name}, or remove it.`;
}

export function FeatureFields({ value, onChange }: { value: Feature; onChange(feature: Feature): void }) {
  const { effects } = value;
  const setEffects = (changed: readonly Effect[]) => onChange({ ...value, effects: changed });
  return (
    <>
      <TextField
        label="Title"
        placeholder="Raised by Wolves"
        maxLength={80}
        value={value.name}
        onChange={(name) => onChange({ ...value, name })}
      />
      <TextField
        label="Description"
        multiline
        value={value.description}
        onChange={(description) => onChange({ ...value, description })}
      />
      {effects.map((effect, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an effect's name changes as it is typed, so only its place can name it.
        <fieldset key={index} className="story-indented field stack tight" aria-label={`Effect ${index + 1}`}>
          <EffectFields value={effect} onChange={(changed) => setEffects(effects.with(index, changed))} />
          <div className="row">
            <Button small kind="quiet" icon="close" onClick={() => setEffects(effects.toSpliced(index, 1))}>
              Remove this effect
            </Button>
          </div>
        </fieldset>
      ))}
      <div className="row">
        <Button small icon="plus" onClick={() => setEffects([...effects, ...BLANK_FEATURE.effects])}>
          Add an effect
        </Button>
      </div>
    </>
  );
}

const STARTS_WITH: Partial<Record<EffectKind, Partial<Effect>>> = {
  bonus: { amount: 2 },
  hitPoints: { amount: 2 },
  damage: { dice: '1d6' },
  healing: { dice: '1d4' },
};

function EffectFields({ value, onChange }: { value: Effect; onChange(effect: Effect): void }) {
  const { name, kind, text, amount, dice } = value;
  const usual = STARTS_WITH[kind];
  return (
    <>
      <div className="story-pair">
        <TextField
          label="Effect"
          maxLength={80}
          value={name}
          onChange={(typed) => onChange({ ...value, name: typed })}
        />
        <Select
          label="Kind"
          options={EFFECT_KINDS.map((one) => ({ value: one, label: KINDS[one].label }))}
          value={kind}
          onChange={(chosen) => onChange({ name, text, kind: chosen, ...STARTS_WITH[chosen] })}
        />
      </div>
      <TextField
        label="What it does, and when"
        hint={KINDS[kind].does}
        value={text ?? ''}
        onChange={(typed) => onChange({ ...value, text: typed })}
      />
      {usual && (
        <div className="story-pair">
          {usual.dice && (
            <TextField
              label="Dice"
              autoCapitalize="none"
              value={dice ?? ''}
              onChange={(typed) => onChange({ ...value, dice: typed || undefined })}
            />
          )}
          <NumberField
            label={usual.dice ? 'Plus' : 'Amount'}
            value={amount}
            onChange={(typed) => onChange({ ...value, amount: typed })}
          />
        </div>
      )}
    </>
  );
}

/** The campaign's features that are not yet `held`, each with its own way to take it. */
export function FeatureList({ held, take }: { held: readonly string[]; take(feature: Feature): ReactNode }) {
  const { content } = useStory();
  const [search, setSearch] = useState('');
  const matches = ({ name, description, effects }: Feature) =>
    fold([name, description, ...effects.flatMap((effect) => [effect.name, effect.kind])].join(' ')).includes(
      fold(search),
    );
  const found = content.entries.features.filter((feature) => !held.includes(feature.name) && matches(feature));
  return (
    <Section title="This campaign’s features">
      <TextField
        type="search"
        label="Search the features"
        hideLabel
        placeholder="Search: sword, healing, elf…"
        value={search}
        onChange={setSearch}
      />
      {found.slice(0, MOST_LISTED).map((feature) => (
        <FeatureBlock key={feature.name} feature={feature} action={take(feature)} />
      ))}
      {found.length === 0 && <Empty>Nothing on the list matches. You can write a feature of your own.</Empty>}
      {found.length > MOST_LISTED && <p className="muted">Search to find the other {found.length - MOST_LISTED}.</p>}
    </Section>
  );
}
