import { type ReactNode, type RefObject, Suspense, useEffect, useId, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { Button } from './button.tsx';
import { classes } from './classes.ts';
import { Loading } from './section.tsx';

interface DialogProps {
  title: string;
  onClose(): void;
  wide?: boolean;
  children?: ReactNode;
}

/** It mounts with the dialog's content, which may be fetched after the dialog has opened. */
function FocusWhenLoaded({ dialog }: { dialog: RefObject<HTMLDialogElement | null> }) {
  useEffect(() => dialog.current?.querySelector<HTMLElement>('[data-focus-first]')?.focus(), [dialog]);
  return null;
}

/** Open for as long as it is mounted. On a phone it is a sheet that rises from the bottom. */
export function Dialog({ title, onClose, wide, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const touched = useRef(false);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing, unlike removing, hands the focus back to whatever opened it.
    return () => dialog?.close();
  }, []);

  // A portal keeps a dialog's form out of any form around its button, and visible when its pane is not.
  return createPortal(
    <dialog
      ref={ref}
      className={classes('dialog', wide && 'wide')}
      aria-labelledby={titleId}
      onClose={(event) => event.target === ref.current && !ref.current.open && onClose()}
      onSubmit={(event) => event.stopPropagation()}
      onKeyDown={() => {
        touched.current = true;
      }}
      onClick={({ target, currentTarget }) => {
        // A tap on the backdrop closes it, unless that could throw away a form that was begun.
        if (target !== currentTarget) touched.current = true;
        else if (!touched.current || !currentTarget.querySelector('form')) onClose();
      }}
    >
      <div className="dialog-head spread">
        <h2 id={titleId}>{title}</h2>
        <Button kind="quiet" icon="close" aria-label="Close" onClick={onClose} />
      </div>
      <div className="dialog-body stack">
        <Suspense fallback={<Loading />}>
          {children}
          <FocusWhenLoaded dialog={ref} />
        </Suspense>
      </div>
    </dialog>,
    document.body,
  );
}
