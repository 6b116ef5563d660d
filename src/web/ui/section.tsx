import { type ReactNode, useState } from 'react';

interface SectionProps {
  title: string;
  /** Small buttons at the end of the heading's line. */
  actions?: ReactNode;
  /** 3 suits a pane or a dialog; a page of its own starts at 2. */
  level?: 2 | 3 | 4;
  children?: ReactNode;
}

export function Section({ title, actions, level = 3, children }: SectionProps) {
  const Heading = `h${level}` as const;
  return (
    <section className="stack">
      <div className="section-head spread">
        <Heading>{title}</Heading>
        {actions}
      </div>
      {children}
    </section>
  );
}

/** Folds away what few need. Its content is mounted only while it is open. */
export function Disclosure(props: { summary: ReactNode; startOpen?: boolean; children: ReactNode }) {
  const [open, setOpen] = useState(!!props.startOpen);
  return (
    <details className="disclosure" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.summary}</summary>
      {open && <div className="stack">{props.children}</div>}
    </details>
  );
}

/** Says what to do next where there is nothing yet. */
export function Empty({ children, action }: { children: ReactNode; action?: ReactNode }) {
  return (
    <div className="empty stack">
      <p>{children}</p>
      {action}
    </div>
  );
}

export function Loading() {
  return <output className="empty stack">One moment…</output>;
}
