import { useEffect, useState } from 'react';

const SHOWN_MS = 3500;
const toasts = new EventTarget();

/** Confirms briefly what leaves no other sign, such as copying. */
export function toast(message: string): void {
  toasts.dispatchEvent(new MessageEvent('toast', { data: message }));
}

export function Toaster() {
  const [shown, setShown] = useState<MessageEvent<string>>();
  useEffect(() => {
    const show = (event: Event) => event instanceof MessageEvent && setShown(event);
    const timer = shown && setTimeout(setShown, SHOWN_MS, undefined);
    toasts.addEventListener('toast', show);
    return () => {
      clearTimeout(timer);
      toasts.removeEventListener('toast', show);
    };
  }, [shown]);
  return <output className="toast">{shown?.data}</output>;
}
