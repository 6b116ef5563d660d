import { type ReactNode, Suspense, useState, useTransition } from 'react';
import { Button, type ButtonProps } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { Failed, Fallible } from './fallible.tsx';

/**
 * For dialogs that a menu opens. Gives what to render, a function that opens one by whatever `render` takes, and whether
 * a `lazy` one is on its way. A dialog is mounted only while open, so its state starts afresh each time.
 */
export function useDialog<Which>(render: (which: Which, close: () => void) => ReactNode) {
  const [opened, setOpened] = useState<{ which: Which }>();
  const [opening, startTransition] = useTransition();
  const close = () => setOpened(undefined);
  const failed = (retry: () => void) => (
    <Dialog
      title="That did not open"
      onClose={() => {
        close();
        retry();
      }}
    >
      <Failed />
    </Dialog>
  );
  const place = (
    <Fallible fallback={failed}>
      <Suspense>{opened && render(opened.which, close)}</Suspense>
    </Fallible>
  );
  // Outside a transition, React holds back whatever had to be fetched for 300 ms.
  const open = (which: Which) => startTransition(() => setOpened({ which }));
  return [place, open, opening] as const;
}

interface DialogButtonProps extends Omit<ButtonProps, 'onClick' | 'children'> {
  label?: ReactNode;
  /** Gives the `Dialog` or `ActionDialog`. */
  children(close: () => void): ReactNode;
}

export function DialogButton({ label, children, ...button }: DialogButtonProps) {
  const [dialog, open, opening] = useDialog<void>((_, close) => children(close));
  return (
    <>
      <Button busy={opening} {...button} aria-haspopup="dialog" onClick={() => open()}>
        {label}
      </Button>
      {dialog}
    </>
  );
}
