import type { ReactNode } from 'react';
import { percent } from '../../odds/percent.ts';
import { classes } from './classes.ts';

export function Tag({ tone, children }: { tone?: 'good' | 'bad' | 'urgent'; children: ReactNode }) {
  return <span className={classes('tag', tone)}>{children}</span>;
}

/** A large number over its name. Put several in a `<div className="stats">`. */
export function Stat({ label, children }: { label: string; children: ReactNode }) {
  return (
    <span className="stat">
      <b>{children}</b> <span className="muted small">{label}</span>
    </span>
  );
}

/** A bar that is read as text: "Health 7 / 10". It turns red in its last third. */
export function Meter({ label, value, max }: { label: string; value: number; max: number }) {
  const share = max > 0 ? Math.min(1, value / max) : 0;
  return (
    <span className={classes('meter', share <= 1 / 3 && 'low')}>
      <span className="spread">
        <span className="muted small">{label}</span>{' '}
        <span>
          <b>{value}</b> / {max}
        </span>
      </span>
      <span className="meter-track">
        <span className="meter-fill" style={{ width: `${share * 100}%` }} />
      </span>
    </span>
  );
}

/** A chance from 0 to 1, as a small pie and a percentage. Children follow it: "to succeed". */
export function Chance({ value, children }: { value: number; children?: ReactNode }) {
  return (
    <span className="chance">
      <svg viewBox="0 0 4 4" aria-hidden="true">
        <circle cx="2" cy="2" r="1" strokeWidth="2" pathLength="1" strokeDasharray={`${value} 1`} />
      </svg>
      <b>{percent(value, 0)}</b> {children}
    </span>
  );
}
