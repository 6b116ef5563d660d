import { lazy } from 'react';
import { whyNotAct } from '../../../../rules/story-d20/hit-points.ts';
import type { Effect, Feature } from '../../../../rules/story-d20/sheet.ts';
import { ActionButton, useActions } from '../../../actions/index.ts';
import { plays } from '../../../campaign/context.ts';
import { Button, DialogButton, Empty, Menu, Section, useDialog } from '../../../ui/index.ts';
import { AttackDialog } from '../rolls/attack-dialog.tsx';
import { HealDialog } from '../rolls/heal-dialog.tsx';
import { joinsRolls, usePrimed } from '../rolls/primed.ts';
import { type Known, useStory } from '../story.ts';
import { FeatureBlock } from './feature-block.tsx';

const FeatureDialog = lazy(() => import('../gm/feature-dialog.tsx'));

export function Features({ character }: { character: Known }) {
  const { view } = useStory();
  const add = view.me.gm && (
    <DialogButton small icon="plus" label="Add" aria-label="Add a feature">
      {(close) => <FeatureDialog character={character} onClose={close} />}
    </DialogButton>
  );
  const control = (effect: Effect) =>
    effect.kind === 'hitPoints' ? undefined : <EffectButton character={character} effect={effect} />;
  return (
    <Section title="Features" actions={add}>
      {character.features.length === 0 && <Empty>None yet. The GM can add one as the story earns it.</Empty>}

      {character.features.map((feature) => (
        <FeatureBlock
          key={feature.name}
          feature={feature}
          action={view.me.gm && <FeatureMenu character={character} feature={feature} />}
          control={plays(view, character) ? control : undefined}
        />
      ))}
    </Section>
  );
}

/** Tapping an effect invokes it, in the way of its kind. */
function EffectButton({ character, effect }: { character: Known; effect: Effect }) {
  const { primed, toggle } = usePrimed(character);
  const { name, kind } = effect;
  const look = { kind: 'line', className: 'story-effect' } as const;
  if (joinsRolls(effect)) {
    return (
      <Button {...look} aria-pressed={primed.includes(name)} onClick={() => toggle(name)}>
        {name}
      </Button>
    );
  }
  if (kind === 'permission') {
    return (
      <ActionButton
        {...look}
        action="effect.invoke"
        input={{ character: character.id, effect: name }}
        whyNot={whyNotAct(character)}
      >
        {name}
      </ActionButton>
    );
  }
  return (
    <DialogButton {...look} label={name}>
      {(close) =>
        kind === 'damage' ? (
          <AttackDialog character={character} means={{ effects: [name] }} onClose={close} />
        ) : (
          <HealDialog character={character} effect={effect} onClose={close} />
        )
      }
    </DialogButton>
  );
}

function FeatureMenu({ character, feature }: { character: Known; feature: Feature }) {
  const { act } = useActions();
  const [dialog, edit] = useDialog<Feature>((old, close) => (
    <FeatureDialog character={character} old={old} onClose={close} />
  ));
  return (
    <>
      <Menu
        label={`Options for ${feature.name}`}
        items={[
          { label: 'Rewrite', onSelect: () => edit(feature) },
          {
            label: 'Take away',
            onSelect: () => act('feature.remove', { character: character.id, feature: feature.name }),
          },
        ]}
      />
      {dialog}
    </>
  );
}
