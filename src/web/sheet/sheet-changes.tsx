import { useEffect, useState } from 'react';
import { listed } from '../../common/words.ts';
import type { CharacterView } from '../../table/view/view.ts';
import { type Campaign, useCampaign } from '../campaign/context.ts';
import { seatKey } from '../campaign/drafts.ts';
import { Button } from '../ui/index.ts';
import { readStored, store } from '../ui/use-draft.ts';
import { useTabVisible } from '../ui/use-media.ts';

type Lines = readonly (readonly [label: string, text: string])[];

export function linesOf(campaign: Campaign, character: CharacterView): Lines {
  const { conditions } = character;
  const own = campaign.game.sheetLines(character, campaign);
  return conditions.length > 0 ? [...own, ['Conditions', listed(conditions)]] : own;
}

/** What one list has and the other lacks, so that one worn item does not repeat a whole inventory. */
function without(list = '', other = ''): string {
  const others = other.split(', ');
  return list
    .split(', ')
    .filter((part) => !others.includes(part))
    .join(', ');
}

function differences(before: Lines, after: Lines) {
  const [was, is] = [new Map(before), new Map(after)];
  return [...new Set([...is.keys(), ...was.keys()])]
    .map((label) => ({
      label,
      was: without(was.get(label), is.get(label)),
      is: without(is.get(label), was.get(label)),
    }))
    .filter((line) => line.was || line.is);
}

/** Tells a player who comes back what happened to their sheets meanwhile. */
export function SheetChanges() {
  const { view, readOnly } = useCampaign();
  const own = view.characters.filter(({ seat, retired }) => seat === view.me.id && !retired);
  // Each return to the tab counts as a visit by post. At a live table it is only a glance away.
  const away = !useTabVisible() && view.settings.pace === 'post';
  return !readOnly && !away && own.map((character) => <Changes key={character.id} character={character} />);
}

function Changes({ character }: { character: CharacterView }) {
  const campaign = useCampaign();
  const key = seatKey(campaign, `last-seen:${character.id}`);
  const lines = linesOf(campaign, character);
  const [changes, setChanges] = useState(() => differences(readStored<Lines>(key) ?? lines, lines));
  useEffect(() => store(key, lines));
  if (changes.length === 0) return null;
  return (
    <section className="pane-notice notice spread small" aria-label={`Changes to ${character.name}`}>
      <div>
        <b>{character.name}, since your last visit</b>
        {changes.map(({ label, was, is }) => (
          <p key={label}>
            {label}: {was && <del className="struck">{was}</del>} {was && '→'}{' '}
            {is || <span className="muted">gone</span>}
          </p>
        ))}
      </div>
      <Button kind="quiet" small icon="close" aria-label="Noted" onClick={() => setChanges([])} />
    </section>
  );
}
