import type { ComponentType, ReactNode } from 'react';
import { MAIN_SCENE } from '../../table/scenes/scene.ts';
import { type Sender, SenderContext, useActions } from '../actions/context.ts';
import { DialogButton } from '../ui/index.ts';

export interface Closable {
  onClose(): void;
}

interface ToolProps {
  name: string;
  about: string;
  opens: ComponentType<Closable>;
  /** What it does is news for the open scene, not for the whole table. */
  inScene?: boolean;
}

export function ToolLabel({ name, about }: Pick<ToolProps, 'name' | 'about'>) {
  return (
    <span>
      <b>{name}</b> <span className="muted small">{about}</span>
    </span>
  );
}

/** Sends actions to the main scene, since the open one may be private or closed. */
function ToWholeTable({ children }: { children: ReactNode }) {
  const { send, act } = useActions();
  const sender: Sender = {
    send: (type, input) => send(type, { scene: MAIN_SCENE, ...input }),
    act: (type, input) => act(type, { scene: MAIN_SCENE, ...input }),
  };
  return <SenderContext value={sender}>{children}</SenderContext>;
}

/** A tile that opens a dialog. */
export function Tool({ opens: Opened, inScene, ...label }: ToolProps) {
  const tile = (
    <DialogButton className="tool" label={<ToolLabel {...label} />}>
      {(close) => <Opened onClose={close} />}
    </DialogButton>
  );
  return inScene ? tile : <ToWholeTable>{tile}</ToWholeTable>;
}
