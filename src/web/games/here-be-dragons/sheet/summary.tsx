import {
  CHARACTERISTIC_NAMES,
  CHARACTERISTICS,
  gearInWords,
  perkInWords,
} from '../../../../rules/here-be-dragons/index.ts';
import { Tag } from '../../../ui/index.ts';
import { type Anyone, isKnown, ranked } from '../campaign.ts';

export const bandInWords = ({ band, down }: Anyone) => (down ? 'out' : band);

export function BandTag({ character }: { character: Anyone }) {
  return <Tag tone={character.band === 'unhurt' ? undefined : 'bad'}>{bandInWords(character)}</Tag>;
}

export function Summary({ character }: { character: Anyone }) {
  if (!isKnown(character)) return <BandTag character={character} />;
  const { down, health, maxHealth } = character;
  const best = ranked(character)
    .slice(0, 3)
    .map(([name, level]) => `${name} ${level}`.replaceAll(' ', '\u00a0'));
  return (
    <span className="small">
      {down ? (
        <BandTag character={character} />
      ) : (
        <b>
          Health {health}/{maxHealth}
        </b>
      )}
      {best.length > 0 && <span className="muted"> · {best.join(', ')}</span>}
    </span>
  );
}

export function sheetLines(character: Anyone): [label: string, text: string][] {
  if (!isKnown(character)) return [['Health', bandInWords(character)]];
  const { health, maxHealth, characteristics, perks, gear, dp } = character;
  return [
    [
      'Abilities',
      ranked(character)
        .map((pair) => pair.join(' '))
        .join(', ') || 'none',
    ],
    ['Health', `${health} of ${maxHealth}`],
    ...CHARACTERISTICS.map((key): [string, string] => [CHARACTERISTIC_NAMES[key], String(characteristics[key])]),

    ['Perks', perks.map(perkInWords).join(', ') || 'none'],
    ['Gear', gear.map(gearInWords).join(', ') || 'none'],
    ['Development Points', String(dp)],
  ];
}
