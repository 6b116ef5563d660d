import type { ComponentType } from 'react';
import { DialogButton } from '../ui/index.ts';

export interface Closable {
  onClose(): void;
}

export function ToolLabel({ name, about }: { name: string; about: string }) {
  return (
    <span>
      <b>{name}</b> <span className="muted small">{about}</span>
    </span>
  );
}

/** A tile that opens a dialog. */
export function Tool({ opens: Opened, ...label }: { name: string; about: string; opens: ComponentType<Closable> }) {
  return (
    <DialogButton className="tool" label={<ToolLabel {...label} />}>
      {(close) => <Opened onClose={close} />}
    </DialogButton>
  );
}
