import { lazy, type ReactNode } from 'react';
import type { CharacterView } from '../../table/view/view.ts';
import { ActionButton, useActions } from '../actions/index.ts';
import { plays, useCampaign } from '../campaign/context.ts';
import { seatKey } from '../campaign/drafts.ts';
import { Portrait } from '../campaign/portrait.tsx';
import { Menu, SavedText, Section, Tag, useDialog } from '../ui/index.ts';
import type { SheetTask } from './sheet-dialogs.tsx';

const SheetDialog = lazy(() => import('./sheet-dialogs.tsx'));

/** What the table knows of a character, around the game's own sheet. */
export function SheetFrame({ character, picker }: { character: CharacterView; picker: ReactNode }) {
  const campaign = useCampaign();
  const { view, game, api, readOnly } = campaign;
  const { send } = useActions();
  const [dialog, open] = useDialog((task: SheetTask, close) => (
    <SheetDialog task={task} character={character} onClose={close} />
  ));
  const { id, name, npc, seat, retired, conditions, notes } = character;
  const mine = plays(view, character) && !readOnly;
  const known = view.me.gm || !npc;
  const player = view.seats.find((one) => one.id === seat);
  const role = npc ? 'NPC' : player ? `Played by ${player.id === view.me.id ? 'you' : player.name}` : 'Free to claim';

  return (
    <article className="stack loose">
      <div className="stack tight">
        <div className="sheet-head">
          <Portrait character={character} />
          <div className="grow">
            <h3 className="sheet-name">{name}</h3>
            <p className="muted small screen-only">{retired ? 'Retired' : role}</p>
          </div>
          {picker}
          <Menu
            label={`More for ${name}`}
            items={[
              mine && { label: 'Conditions', onSelect: () => open('conditions') },
              mine && { label: 'Name and portrait', onSelect: () => open('identity') },
              known && { label: 'Print', onSelect: () => print() },
              known && { label: 'Copy for a forum', onSelect: () => open('forum') },
              mine && { label: 'Save as a file', onSelect: () => location.assign(api.url(`/characters/${id}/export`)) },
            ]}
          />
        </div>
        {conditions.length > 0 && (
          <p className="row tight">
            {conditions.map((condition) => (
              <Tag key={condition} tone="bad">
                {condition}
              </Tag>
            ))}
          </p>
        )}
        {!npc && !seat && !retired && !view.me.gm && (
          <ActionButton kind="primary" action="character.claim" input={{ character: id }}>
            Play {name}
          </ActionButton>
        )}
      </div>
      <game.Sheet character={character} />
      {notes !== undefined && (
        <Section title="Private notes">
          <div className="screen-only">
            <SavedText
              label={`Private notes on ${name}`}
              hideLabel
              multiline
              readOnly={readOnly}
              placeholder={npc ? 'Only the GM reads these.' : 'Only this character’s player and the GM read these.'}
              draftKey={seatKey(campaign, `notes:${id}`)}
              value={notes}
              onSave={(text) => send('note.set', { character: id, text })}
            />
          </div>
          <p className="print-only typed">{notes}</p>
        </Section>
      )}
      {dialog}
    </article>
  );
}
