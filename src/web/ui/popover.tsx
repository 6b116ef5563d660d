import { type ComponentProps, useLayoutEffect, useRef } from 'react';

const MARGIN = 8;

interface PopoverProps extends ComponentProps<'div'> {
  anchor: HTMLElement;
  onClose(): void;
}

/** Floats beside `anchor` while mounted. The browser dismisses it on Escape or a tap elsewhere. */
export function Popover({ anchor, onClose, ...rest }: PopoverProps) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const popover = ref.current;
    if (!popover) return;
    popover.showPopover();
    const { right, top, bottom } = anchor.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = popover;
    const fitsBelow = bottom + height + MARGIN < innerHeight;
    popover.style.top = `${Math.max(MARGIN, fitsBelow ? bottom + 2 : top - height - 2)}px`;
    popover.style.left = `${Math.max(MARGIN, right - width)}px`;
    popover.querySelector('button')?.focus();
  }, [anchor]);
  return (
    <div
      {...rest}
      ref={ref}
      popover="auto"
      className="popover"
      onToggle={(event) => event.target === ref.current && event.newState === 'closed' && onClose()}
    />
  );
}
