import { numeral } from '../../common/words.ts';
import type { Sides } from '../../dice/dice.ts';
import { classes } from './classes.ts';

interface Shape {
  readonly outline: string;
  readonly facets?: string;
  /** The height of the number's middle. */
  readonly middle?: number;
}

const CUBE: Shape = { outline: 'M11 6h26q5 0 5 5v26q0 5-5 5H11q-5 0-5-5V11q0-5 5-5z' };
const COIN: Shape = { outline: 'M24 4a20 20 0 100 40 20 20 0 000-40z' };
const SHAPES: Readonly<Record<Sides, Shape>> = {
  F: CUBE,
  4: { outline: 'M24 3l22.5 39h-45z', middle: 29 },
  6: CUBE,
  8: { outline: 'M24 1.5L45 24 24 46.5 3 24z', facets: 'M3 24l21 14 21-14M24 38v8.5' },
  10: { outline: 'M24 2l21 18v10L24 46 3 30V20z', facets: 'M24 2L9 30l15 8 15-8zM3 30h6M39 30h6M24 38v8' },
  12: {
    outline: 'M24 2l13 4.2 8 11v13.6l-8 11L24 46l-13-4.2-8-11V17.2l8-11z',
    facets: 'M24 8l15.2 11-5.8 18H14.6L8.8 19zM24 2v6M45 17.2L39.2 19M37 41.8L33.4 37M11 41.8l3.6-4.8M3 17.2L8.8 19',
  },
  20: {
    outline: 'M24 1.5l20 11.25v22.5L24 46.5 4 35.25v-22.5z',
    facets: 'M24 7l16 27H8zM24 1.5V7M4 12.75L24 7l20 5.75L40 34 24 46.5 8 34z',
    middle: 25,
  },
};

interface DieProps {
  sides: Sides;
  /** Left out, the die shows its size: "d8". */
  face?: number;
  dropped?: boolean;
  /** In the accent colour, as for a die that exploded. */
  marked?: boolean;
}

/** A die in its own shape. It scales with the text around it. */
export function Die({ sides, face, dropped, marked }: DieProps) {
  const { outline, facets, middle = 24 } = SHAPES[sides] ?? COIN;
  const text = face === undefined ? `d${sides}` : numeral(face);
  const size = Math.min(face === undefined ? 18 : 22, 46 / text.length);
  return (
    <svg
      className={classes('die', dropped && 'dropped', marked && 'marked')}
      viewBox="0 0 48 48"
      role="img"
      aria-label={face === undefined ? text : `${text} on a d${sides}${dropped ? ', not counted' : ''}`}
    >
      <path d={outline} />
      {facets && <path className="facets" d={facets} />}
      <text x="24" y={middle + size * 0.3} fontSize={size}>
        {text}
      </text>
    </svg>
  );
}
