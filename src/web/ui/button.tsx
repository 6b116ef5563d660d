import { type ComponentProps, type MouseEvent, useState } from 'react';
import type { Refusal } from '../../common/refusal.ts';
import { classes } from './classes.ts';
import { Icon, type IconName } from './icon.tsx';
import { Popover } from './popover.tsx';

/** Why a control is off: what a `whyNot…` rule returns, or a sentence. */
export type WhyNot = Refusal | string | false | undefined;

export function sentenceOf(whyNot: WhyNot): string | undefined {
  return typeof whyNot === 'object' ? whyNot.detail : whyNot || undefined;
}

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'disabled' | 'onBlur'> {
  /** `line` is a whole row that can be tapped, such as an Ability on a sheet. */
  kind?: 'primary' | 'quiet' | 'danger' | 'line';
  small?: boolean;
  /** With no children, give an `aria-label`. */
  icon?: IconName;
  /** Turns the button off. It keeps its place in the tab order, and a tap says why. */
  whyNot?: WhyNot;
  busy?: boolean;
}

export function Button({ kind, small, icon, whyNot, busy, className, children, onClick, ...rest }: ButtonProps) {
  const [asked, setAsked] = useState<HTMLElement>();
  const reason = sentenceOf(whyNot);
  if (asked && !reason) setAsked(undefined);

  function click(event: MouseEvent<HTMLButtonElement>) {
    if (!reason && !busy) return onClick?.(event);
    event.preventDefault();
    if (reason) setAsked(event.currentTarget);
  }

  return (
    <>
      <button
        type="button"
        title={reason ?? rest['aria-label']}
        {...rest}
        className={classes('button', kind, small && 'compact', icon && !children && 'bare-icon', className)}
        aria-disabled={reason ? true : undefined}
        aria-busy={busy || undefined}
        onClick={click}
        onBlur={() => setAsked(undefined)}
      >
        {icon && <Icon name={icon} />}
        {children}
      </button>
      {asked && reason && (
        <Popover anchor={asked} onClose={() => setAsked(undefined)}>
          <p role="alert">{reason}</p>
        </Popover>
      )}
    </>
  );
}
