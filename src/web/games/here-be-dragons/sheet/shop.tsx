import { type ReactNode, useState } from 'react';
import { listed } from '../../../../common/words.ts';
import {
  CHARACTERISTICS,
  describePurchase,
  levelOf,
  type Purchase,
  priceOf,
  whyNotBuy,
} from '../../../../rules/here-be-dragons/index.ts';
import { ActionButton, ActionDialog } from '../../../actions/index.ts';
import { Dialog, DialogButton, Disclosure, Section } from '../../../ui/index.ts';
import { ranked, type SheetDialogProps, type SheetProps, useGame } from '../campaign.ts';
import { PerkPicker } from './perk-picker.tsx';

const ANY_PERK = { perk: { name: '' } };

export default function Shop({ character, onClose }: SheetDialogProps) {
  const { entries, abilityNamed } = useGame();
  const learnt = ranked(character).map(([name]) => abilityNamed(name));
  const advanced = entries.abilities.filter((one) => one.advanced && levelOf(character, one.name) === 0);
  return (
    <Dialog title="Development Points" onClose={onClose}>
      <output className="notice">
        {character.name} has <b>{character.dp} DP</b>. They come at the end of a game session, and can be saved up.
      </output>
      <Section title="Raise a Characteristic">
        <p className="muted small">
          A level adds 1 to Health, and 1 to its Abilities’ damage, healing and rolls to improve.
        </p>
        <ul className="ledger">
          {CHARACTERISTICS.map((characteristic) => (
            <Offer key={characteristic} character={character} purchase={{ characteristic }} input={{ characteristic }}>
              {listed(learnt.flatMap((one) => (one.characteristic === characteristic ? one.name : [])))}
            </Offer>
          ))}
        </ul>
      </Section>
      {advanced.length > 0 && (
        <Disclosure summary="Learn an Advanced Ability: 1 DP">
          <ul className="ledger">
            {advanced.map((ability) => (
              <Offer key={ability.name} character={character} purchase={{ ability }} input={{ ability: ability.name }}>
                {ability.text}
              </Offer>
            ))}
          </ul>
        </Disclosure>
      )}
      <DialogButton label={`Gain a Perk: ${priceOf(character, ANY_PERK)} DP`}>
        {(close) => <PerkDialog character={character} onClose={close} />}
      </DialogButton>
    </Dialog>
  );
}

function PerkDialog({ character, onClose }: SheetDialogProps) {
  const { fightOf } = useGame();
  const [perk, setPerk] = useState('');
  return (
    <ActionDialog
      title="Gain a Perk"
      action="spend"
      input={{ character: character.id, perk }}
      submit={`Buy: ${priceOf(character, ANY_PERK)} DP`}
      whyNot={perk.trim() ? whyNotBuy(character, { perk: { name: perk } }, !!fightOf(character)) : 'Choose a Perk.'}
      onClose={onClose}
    >
      <PerkPicker
        abilities={ranked(character).map(([name]) => name)}
        held={character.perks}
        value={perk}
        onChange={setPerk}
      />
    </ActionDialog>
  );
}

function Offer({
  character,
  purchase,
  input,
  children,
}: SheetProps & { purchase: Purchase; input: object; children: ReactNode }) {
  const { fightOf } = useGame();
  const what = describePurchase(character, purchase);
  const price = `${priceOf(character, purchase)} DP`;
  return (
    <li className="spread">
      <div>
        <b>{what}</b>
        <p className="muted small">{children}</p>
      </div>
      <ActionButton
        aria-label={`Buy ${what} for ${price}`}
        action="spend"
        input={{ character: character.id, ...input }}
        whyNot={whyNotBuy(character, purchase, !!fightOf(character))}
      >
        Buy: {price}
      </ActionButton>
    </li>
  );
}
