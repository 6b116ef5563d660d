import type { ReactNode } from 'react';
import type { CharacterView } from '../../table/view/view.ts';
import { READ_ONLY } from '../actions/context.ts';
import { ActionButton } from '../actions/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { usePlace } from '../campaign/place.ts';
import { Portrait } from '../campaign/portrait.tsx';
import { Button, Dialog, DialogButton, Icon, Section, Select } from '../ui/index.ts';
import { SheetFrame } from './sheet-frame.tsx';
import './sheet.css';

/** Stands in the address for the list of characters to claim or make. */
const CASTING = 'new';

export function SheetPane() {
  const { view, go } = useCampaign();
  const { sheet } = usePlace();
  const inPlay = view.characters.filter(({ retired }) => !retired);
  const own = inPlay.filter(({ seat }) => seat === view.me.id);
  const usual = own[0] ?? (view.me.gm ? inPlay.find(({ npc }) => !npc) : undefined);
  const mayAdd = view.me.gm || own.length < view.settings.charactersPerPlayer;
  const character = sheet === CASTING && mayAdd ? undefined : (view.characters.find(({ id }) => id === sheet) ?? usual);
  const listed = view.characters.filter((one) => !one.retired || one === character);
  const options = [
    ...listed.toSorted((one, other) => Number(one.npc) - Number(other.npc)).map(optionOf),
    ...(mayAdd ? [{ value: CASTING, label: 'A new character…' }] : []),
  ];

  const picker = options.length > 1 && (
    <div className="sheet-picker button compact screen-only">
      <Icon name="people" />
      <Icon name="down" />
      <Select
        label="Whose sheet"
        hideLabel
        options={options}
        value={character?.id ?? CASTING}
        onChange={(id) => go({ sheet: id })}
      />
    </div>
  );

  return (
    <div className="pane-body">
      {character ? (
        <SheetFrame key={character.id} character={character} picker={picker} />
      ) : (
        <Casting picker={picker} />
      )}
    </div>
  );
}

function optionOf({ id, name, npc }: CharacterView) {
  return { value: id, label: npc ? `${name} (NPC)` : name };
}

function Casting({ picker }: { picker: ReactNode }) {
  const campaign = useCampaign();
  const { view, game, readOnly, go } = campaign;
  const free = view.characters.filter(({ npc, retired, seat }) => !npc && !retired && seat === null && !view.me.gm);
  const open = (sheet: string) => go({ sheet });
  return (
    <div className="stack loose">
      <div className="stack tight">
        <div className="spread">
          <h3 className="sheet-name">{view.me.gm ? 'Prepare a character' : 'Who will you be?'}</h3>
          {picker}
        </div>
        <p className="muted">
          {view.me.gm
            ? 'Players can make their own, or claim one that you make here. NPCs are made at the Table.'
            : 'Making a character takes a minute or two, and the page keeps you within the rules.'}
        </p>
      </div>
      <DialogButton
        kind={free.length > 0 || view.me.gm ? undefined : 'primary'}
        icon="pen"
        label="Make a character"
        whyNot={readOnly && READ_ONLY}
      >
        {(close) => (
          <Dialog title="A new character" onClose={close}>
            <game.Creation
              onCreated={(id) => {
                close();
                open(id);
              }}
            />
          </Dialog>
        )}
      </DialogButton>
      {free.length > 0 && (
        <Section title="Or play one that is ready">
          {free.map((character) => (
            <div key={character.id} className="card stack">
              <div className="row">
                <Portrait character={character} />
                <h4 className="grow">{character.name}</h4>
              </div>
              <p className="muted">{game.sheetLines(character, campaign)[0]?.[1]}</p>
              <div className="row">
                <ActionButton
                  kind="primary"
                  className="grow"
                  action="character.claim"
                  input={{ character: character.id }}
                  onDone={() => open(character.id)}
                >
                  Play {character.name}
                </ActionButton>
                <Button aria-label={`Look at ${character.name}`} onClick={() => open(character.id)}>
                  Look
                </Button>
              </div>
            </div>
          ))}
        </Section>
      )}
    </div>
  );
}
