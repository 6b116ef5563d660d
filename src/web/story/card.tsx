import { type ReactNode, useState } from 'react';
import { numeral } from '../../common/words.ts';
import type { Die as Fallen } from '../../dice/dice.ts';
import type { CardView } from '../../table/feed/entry-view.ts';
import type { FactView } from '../../table/feed/fact.ts';
import { Button, classes, Die, Tag } from '../ui/index.ts';
import { HandoutButton } from './handout-button.tsx';

/** More dice than this are left to the sum. */
const MOST_DICE_DRAWN = 12;
/** A card longer than any attack's, such as a battle's initiative, shows only its first lines until asked. */
const MOST_LINES = 16;
const FIRST_LINES = 8;

/** Whether a card is mere bookkeeping, and so is set in small print. */
export const isAside = ({ facts }: CardView) =>
  facts.every(({ tone, total }) => tone === 'aside' && total === undefined);

interface CardProps {
  card: CardView;
  /** Who sent it and when. Small print goes without. */
  sent?: ReactNode;
  /** Stands in its last corner. */
  menu?: ReactNode;
}

/** What happened, line by line. */
export function Card({ card, sent, menu }: CardProps) {
  const { facts, undone, amended, entered, secret } = card;
  const marks = Object.entries({ Secret: secret, Undone: undone, Amended: amended, 'Real dice': entered });
  const [unfolded, setUnfolded] = useState(false);
  const shown = unfolded || facts.length <= MOST_LINES ? facts : facts.slice(0, FIRST_LINES);
  const aside = isAside(card);
  const grave = !undone && facts.some(({ tone }) => tone === 'grave');
  return (
    <div
      className={classes(
        'roll-card',
        aside ? 'aside' : 'card',
        grave && 'grave',
        undone && 'undone',
        secret && 'secret',
      )}
    >
      <div className="facts">
        {shown.map((fact, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a card's lines have no identity but their place.
          <Fact key={index} fact={fact} />
        ))}
        {shown.length < facts.length && (
          <Button kind="quiet" small icon="down" onClick={() => setUnfolded(true)}>
            {facts.length - shown.length} more lines
          </Button>
        )}
      </div>
      <div className="card-foot">
        {marks.map(([mark, applies]) => applies && <Tag key={mark}>{mark}</Tag>)}
        {!aside && sent && <span className="muted">{sent}</span>}
        {menu}
      </div>
    </div>
  );
}

function Fact({ fact: { text, tone, total, dice, working, handout } }: { fact: FactView }) {
  const [open, setOpen] = useState(false);
  const sum = total !== undefined && <b className="total">{numeral(total)}</b>;
  return (
    <div className={classes('fact', tone)}>
      <p>{text}</p>
      {handout && <HandoutButton id={handout} />}
      {working ? (
        <button
          type="button"
          className="fallen"
          title="Show the sum"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <DrawnDice dice={dice ?? []} />
          <span className="visually-hidden">total</span> {sum}
        </button>
      ) : (
        sum && <span className="fallen">{sum}</span>
      )}
      {open && <p className="working">{working}</p>}
    </div>
  );
}

function DrawnDice({ dice }: { dice: readonly Fallen[] }) {
  const faces = dice.flatMap(({ sides, dropped, faces: chain }) =>
    chain.map((face) => ({ sides, face, dropped, marked: chain.length > 1 && !dropped })),
  );
  return (
    <span className="drawn-dice">
      {faces.slice(0, MOST_DICE_DRAWN).map((die, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: dice have no identity but their order.
        <Die key={index} {...die} />
      ))}
      {faces.length > MOST_DICE_DRAWN && <span className="muted small">and {faces.length - MOST_DICE_DRAWN} more</span>}
    </span>
  );
}
