import { useDeferredValue, useMemo, useState } from 'react';
import { rounded, signed } from '../../common/words.ts';
import { parse } from '../../dice/parse.ts';
import { distributionOf } from '../../odds/distribution.ts';
import { ActionDialog, type Secret, SecretChoice } from '../actions/index.ts';
import { problemOf } from '../api/request.ts';
import { useSeatDraft } from '../campaign/drafts.ts';
import { usePostDraft } from '../campaign/post-draft.ts';
import { Button, Chance, Die, NumberField, Stepper, TextField } from '../ui/index.ts';

const SIDES = [4, 6, 8, 10, 12, 20, 100];

/** Tapping a d6 makes `1d6`, then `2d6`; another die is added after it. */
function withDie(notation: string, sides: number): string {
  const terms = notation.trim() ? notation.split('+').map((term) => term.trim()) : [];
  const at = terms.findIndex((term) => new RegExp(`^\\d+d${sides}$`).test(term));
  const more = at < 0 ? [...terms, `1d${sides}`] : terms.with(at, `${Number.parseInt(terms[at] ?? '') + 1}d${sides}`);
  return more.join(' + ');
}

function oddsOf(notation: string) {
  try {
    return distributionOf(parse(notation), 'quick');
  } catch (error) {
    // Half-typed dice have no odds yet, and rolling them says what is wrong.
    problemOf(error);
    return undefined;
  }
}

export default function FreeRoll({ onClose }: { onClose(): void }) {
  const { speaker } = usePostDraft();
  const [last, remember] = useSeatDraft('last-roll', '');
  const [dice, setDice] = useState('');
  const [modifier, setModifier] = useState(0);
  const [target, setTarget] = useState<number>();
  const [purpose, setPurpose] = useState('');
  const [secret, setSecret] = useState<Secret>();

  const notation = modifier === 0 ? dice : dice.replace(/(?=\s*#)|$/, ` ${signed(modifier)}`);
  const settled = useDeferredValue(notation);
  const odds = useMemo(() => oddsOf(settled), [settled]);
  const aim = odds && target !== undefined && <Chance value={odds.atLeast(target)}>for {target} or more</Chance>;

  return (
    <ActionDialog
      title={speaker ? `${speaker.name} rolls` : 'Roll any dice'}
      action="roll"
      input={{ notation: purpose.trim() ? `${notation} # ${purpose}` : notation, secret, as: speaker?.id }}
      submit="Roll"
      rolls
      whyNot={dice.trim() === '' && 'Tap a die first.'}
      aside={aim || (odds && <span className="muted">{rounded(odds.mean, 1)} on average</span>)}
      onDone={() => remember(notation)}
      onClose={onClose}
    >
      <div className="dice-tray">
        {SIDES.map((sides) => (
          <Button key={sides} kind="quiet" aria-label={`Add a d${sides}`} onClick={() => setDice(withDie(dice, sides))}>
            <Die sides={sides} />
          </Button>
        ))}
      </div>
      <div className="spread dice-line">
        <TextField
          label="Dice"
          hideLabel
          name="notation"
          placeholder="Tap dice, or type 4d6kh3"
          autoCapitalize="none"
          spellCheck={false}
          value={dice}
          onChange={setDice}
        />
        {dice || !last ? (
          <Button onClick={() => setDice('')}>Clear</Button>
        ) : (
          <Button title={last} onClick={() => setDice(last)}>
            Again
          </Button>
        )}
      </div>
      <div className="columns">
        <Stepper label="Modifier" value={modifier} onChange={setModifier} />
        <NumberField label="Chance of at least" value={target} onChange={setTarget} />
      </div>
      <TextField label="What for" placeholder="Optional" value={purpose} onChange={setPurpose} />
      <SecretChoice value={secret} onChange={setSecret} />
    </ActionDialog>
  );
}
