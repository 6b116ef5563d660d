import { useRef } from 'react';
import { Button, type ButtonProps } from './button.tsx';

export function FileButton({ accept, onFile, ...button }: ButtonProps & { accept?: string; onFile(file: File): void }) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // So that picking the same file again, once mended, counts as a change.
          target.value = '';
        }}
      />
    </>
  );
}
