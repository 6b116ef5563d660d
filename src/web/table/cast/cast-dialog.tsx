import { useState } from 'react';
import { fold } from '../../../common/names.ts';
import { refuse } from '../../../common/refusal.ts';
import { counted } from '../../../common/words.ts';
import type { CharacterView } from '../../../table/view/view.ts';
import { ActionButton, useActions } from '../../actions/index.ts';
import { useTask } from '../../api/use-task.ts';
import { useCampaign } from '../../campaign/context.ts';
import { Dialog, Empty, FileButton, RefusalText, Section, TextField } from '../../ui/index.ts';
import type { Closable } from '../tool.tsx';
import { CastRow } from './cast-row.tsx';

const MOST_SHOWN = 100;
const WORTH_SEARCHING = 8;

export function CastDialog({ onClose }: Closable) {
  const { characters } = useCampaign().view;
  const [search, setSearch] = useState('');
  const found = characters.filter(({ name }) => fold(name).includes(fold(search)));
  const npcs = found.filter(({ npc, retired }) => npc && !retired);
  const unseen = npcs.filter(({ shownTo }) => shownTo !== 'all').map(({ id }) => id);
  const groups: [string, CharacterView[]][] = [
    ['The party', found.filter(({ npc, retired }) => !npc && !retired)],
    ['NPCs', npcs],
    ['Retired', found.filter(({ retired }) => retired)],
  ];
  const revealFound = search.trim() !== '' && unseen.length > 1 && (
    <ActionButton small icon="eye" action="npc.reveal" input={{ characters: unseen }}>
      Reveal these {unseen.length}
    </ActionButton>
  );
  return (
    <Dialog title="Cast" onClose={onClose}>
      {characters.length > WORTH_SEARCHING && (
        <TextField
          type="search"
          label="Search the cast"
          hideLabel
          placeholder="Search"
          value={search}
          onChange={setSearch}
        />
      )}
      {found.length === 0 && <Empty>{search ? 'Nobody has that name.' : 'Make a character, or import one.'}</Empty>}
      {groups.map(
        ([title, cast]) =>
          cast.length > 0 && (
            <Section key={title} title={title} actions={cast === npcs && revealFound}>
              <ul className="ledger">
                {cast.slice(0, MOST_SHOWN).map((character) => (
                  <CastRow key={character.id} character={character} onLeave={onClose} />
                ))}
              </ul>
              {cast.length > MOST_SHOWN && (
                <p className="muted">Search to find {counted(cast.length - MOST_SHOWN, 'other')}.</p>
              )}
            </Section>
          ),
      )}
      <CharacterImport />
    </Dialog>
  );
}

function CharacterImport() {
  const { send } = useActions();
  const { busy, refusal, run } = useTask();
  async function bringIn(chosen: File) {
    const file: unknown = await new Response(chosen)
      .json()
      .catch(() => refuse('not-a-character', `${chosen.name} is not an exported character, or it is cut off.`));
    await send('character.import', { file });
  }
  return (
    <>
      <FileButton accept=".json" busy={busy} onFile={(file) => run(() => bringIn(file))}>
        Import a character
      </FileButton>
      <RefusalText>{refusal?.detail}</RefusalText>
    </>
  );
}
