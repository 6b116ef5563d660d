import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { Button, type ButtonProps, type WhyNot } from './button.tsx';
import { Popover } from './popover.tsx';

export interface MenuItem {
  readonly label: string;
  readonly onSelect: () => void;
  readonly whyNot?: WhyNot;
}

interface MenuProps extends Pick<ButtonProps, 'kind' | 'small' | 'icon' | 'className'> {
  /** Names the button for screen readers: "More for Pip". */
  label: string;
  /** Falsy items are left out, so `isGm && { … }` works. */
  items: readonly (MenuItem | false | null | undefined)[];
  /** Shown on the button in place of the three dots. */
  children?: ReactNode;
}

function moveFocus(event: KeyboardEvent<HTMLElement>) {
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  const next = buttons.findIndex((button) => button.matches(':focus')) + (event.key === 'ArrowDown' ? 1 : -1);
  buttons.at(next % buttons.length)?.focus();
}

export function Menu({ label, items, children, ...button }: MenuProps) {
  const [anchor, setAnchor] = useState<HTMLElement>();
  // Pressing the button already dismisses an open popover, and the click that follows must not reopen it.
  const wasOpen = useRef(false);
  const shown = items.filter((item) => !!item);
  if (shown.length === 0) return null;

  function close() {
    if (document.activeElement?.closest('[role=menu]') || document.activeElement === document.body) anchor?.focus();
    setAnchor(undefined);
  }

  return (
    <>
      <Button
        kind="quiet"
        small
        icon={children ? undefined : 'more'}
        {...button}
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={!!anchor}
        onPointerDown={() => {
          wasOpen.current = !!anchor;
        }}
        onClick={(event) => {
          setAnchor(wasOpen.current ? undefined : event.currentTarget);
          wasOpen.current = false;
        }}
      >
        {children}
      </Button>
      {anchor && (
        <Popover anchor={anchor} role="menu" aria-label={label} onKeyDown={moveFocus} onClose={close}>
          {shown.map((item) => (
            <Button
              key={item.label}
              kind="line"
              role="menuitem"
              whyNot={item.whyNot}
              onClick={() => {
                close();
                item.onSelect();
              }}
            >
              {item.label}
            </Button>
          ))}
        </Popover>
      )}
    </>
  );
}
