import { useState } from 'react';
import { Button, type ButtonProps } from './button.tsx';

const CONFIRMATION_MS = 2000;

export async function copyText(text: string): Promise<void> {
  if (isSecureContext) return navigator.clipboard.writeText(text);
  // A table on a home network is plain HTTP, where the only way to the clipboard is to copy a selection.
  const focused = document.activeElement;
  const holder = Object.assign(document.createElement('textarea'), { value: text, className: 'visually-hidden' });
  (focused?.closest('dialog') ?? document.body).append(holder);
  holder.select();
  document.execCommand('copy');
  holder.remove();
  if (focused instanceof HTMLElement) focused.focus();
}

export function CopyButton({ text, children = 'Copy', ...button }: ButtonProps & { text: string }) {
  const [outcome, setOutcome] = useState<string>();
  async function copy() {
    setOutcome(
      await copyText(text).then(
        () => 'Copied',
        () => 'The browser would not copy it',
      ),
    );
    setTimeout(setOutcome, CONFIRMATION_MS, undefined);
  }
  return (
    <Button {...button} icon="copy" aria-live="polite" onClick={copy}>
      {outcome ?? children}
    </Button>
  );
}
