import { findNamed, fold } from '../../../common/names.ts';
import { counted, listed } from '../../../common/words.ts';
import { CHARACTERISTIC_NAMES, gearInWords, whyNotStartWith } from '../../../rules/here-be-dragons/index.ts';
import { ActionForm } from '../../actions/index.ts';
import { useSeatDraft } from '../../campaign/drafts.ts';
import { Button, Choices, Disclosure, Section, Select, TextField } from '../../ui/index.ts';
import { useGame } from './campaign.ts';
import { PerkPicker } from './sheet/perk-picker.tsx';

const BLANK = { name: '', picked: [] as string[], search: '', perk: '', weapon: '', armour: '' };
const MOST_SHOWN = 60;

export default function Creation({ onCreated }: { onCreated(character: string): void }) {
  const { view, entries } = useGame();
  const [draft, setDraft, forget] = useSeatDraft('hbd-character', BLANK);
  const change = (patch: Partial<typeof BLANK>) => setDraft({ ...draft, ...patch });
  const spread = view.numbers.spread.toSorted((one, other) => other - one);
  const picked = draft.picked.filter((name) => findNamed(entries.abilities, name)).slice(0, spread.length);
  const levels = picked.map((name, place) => [name, spread[place] ?? 0] as const);
  const complete = picked.length === spread.length;
  // The rest go once all are picked, which brings the next step into sight.
  const found = entries.abilities.filter(
    ({ name }) => picked.includes(name) || (!complete && fold(name).includes(fold(draft.search))),
  );
  const lacking = (!draft.perk.trim() && 'Now choose a Perk.') || (!draft.name.trim() && 'Give a name, at the top.');
  const gearOf = (kind: string) => [
    { value: '', label: 'None' },
    ...entries.gear
      .filter((item) => item.kind === kind)
      .map((item) => ({ value: item.name, label: gearInWords(item) })),
  ];

  return (
    <ActionForm
      action="character.create"
      input={{
        name: draft.name,
        abilities: Object.fromEntries(levels),
        perk: draft.perk,
        gear: [draft.weapon, draft.armour].filter(Boolean),
      }}
      submit="Create"
      whyNot={whyNotStartWith(levels, spread)?.detail ?? lacking}
      aside={
        <span className="muted small">
          {complete ? lacking : `The next Ability gets level ${spread[picked.length]}.`}
        </span>
      }
      onDone={({ character }) => {
        forget();
        onCreated(String(character));
      }}
    >
      <TextField label="Name" name="name" focusFirst value={draft.name} onChange={(name) => change({ name })} />
      <Section title="What are they good at?">
        {!complete && entries.abilities.length > MOST_SHOWN && (
          <TextField
            type="search"
            label="Search the Abilities"
            value={draft.search}
            onChange={(search) => change({ search })}
          />
        )}
        <Choices
          label={`Tap ${counted(spread.length, 'Ability', 'Abilities')}, best first. They get ${listed(spread.map(String))}.`}
          name="abilities"
          hint={complete ? 'To swap one, tap it off.' : 'Anyone can try the others at level 0, except those marked †.'}
          options={found.slice(0, MOST_SHOWN).map(({ name, advanced }) => ({
            value: name,
            label: advanced ? `${name}†` : name,
            note: spread[picked.indexOf(name)],
          }))}
          value={picked}
          onChange={(names) => change({ picked: names })}
        />
        {picked.length > 0 && (
          <Disclosure summary="What these do, and their order">
            <ol className="ledger">
              {levels.map(([name, level], place) => (
                <Picked
                  key={name}
                  name={name}
                  level={level}
                  onRaise={
                    place > 0
                      ? () => change({ picked: picked.toSpliced(place, 1).toSpliced(place - 1, 0, name) })
                      : undefined
                  }
                />
              ))}
            </ol>
          </Disclosure>
        )}
      </Section>
      {complete && (
        <>
          <Section title="What sets them apart?">
            <p className="muted small">One Perk: a speciality that adds to a roll whenever it applies.</p>
            <PerkPicker abilities={picked} value={draft.perk} onChange={(perk) => change({ perk })} />
          </Section>
          <Section title="What do they carry?">
            <Select
              label="Weapon"
              name="gear"
              options={gearOf('weapon')}
              value={draft.weapon}
              onChange={(weapon) => change({ weapon })}
            />
            <Select
              label="Armour"
              options={gearOf('armour')}
              value={draft.armour}
              onChange={(armour) => change({ armour })}
            />
          </Section>
        </>
      )}
    </ActionForm>
  );
}

function Picked({ name, level, onRaise }: { name: string; level: number; onRaise?(): void }) {
  const { characteristic, text } = useGame().abilityNamed(name);
  return (
    <li className="spread">
      <div>
        <b>
          {name} {level}
        </b>{' '}
        <span className="hbd-link">{CHARACTERISTIC_NAMES[characteristic]}</span>
        <p className="muted small">{text}</p>
      </div>
      {onRaise && <Button kind="quiet" small icon="up" aria-label={`Move ${name} up`} onClick={onRaise} />}
    </li>
  );
}
