import { createContext, type ReactNode, use, useLayoutEffect, useRef, useState } from 'react';
import type { Refusal } from '../../common/refusal.ts';
import { Button, type WhyNot } from './button.tsx';

interface Refusing {
  readonly refusal?: Refusal;
  /** Tells the form that a field is showing the refusal, so that the form need not. */
  readonly setClaimed?: (claimed: boolean) => void;
}

const RefusalContext = createContext<Refusing>({});

/** The sentence of the enclosing form's refusal, if it is about the input `name` or a part of it. */
export function useFieldRefusal(name: string | undefined): string | undefined {
  const { refusal, setClaimed } = use(RefusalContext);
  const mine = name !== undefined && (refusal?.field === name || !!refusal?.field?.startsWith(`${name}.`));
  useLayoutEffect(() => {
    if (!mine) return;
    setClaimed?.(true);
    return () => setClaimed?.(false);
  }, [mine, setClaimed]);
  return mine ? refusal?.detail : undefined;
}

export function RefusalText({ id, children }: { id?: string; children: string | undefined }) {
  const ref = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (children) (ref.current?.closest('.field') ?? ref.current)?.scrollIntoView({ block: 'nearest' });
  }, [children]);
  return children ? (
    <p ref={ref} id={id} className="refusal" role="alert">
      {children}
    </p>
  ) : null;
}

export interface FormProps {
  /** The words on its button. */
  submit: string;
  onSubmit(): void;
  /** Shown beside the field that it names, until the form is edited, or else above the button. */
  refusal?: Refusal;
  busy?: boolean;
  whyNot?: WhyNot;
  danger?: boolean;
  /** Stands beside the button: a chance, a price, another button. */
  aside?: ReactNode;
  children?: ReactNode;
}

export function Form({ submit, onSubmit, refusal: given, busy, whyNot, danger, aside, children }: FormProps) {
  const [claimed, setClaimed] = useState(false);
  const [mended, setMended] = useState<Refusal>();
  const refusal = given === mended ? undefined : given;
  return (
    <form
      className="stack"
      noValidate
      onChange={() => claimed && setMended(refusal)}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <RefusalContext value={{ refusal, setClaimed }}>{children}</RefusalContext>
      <div className="form-end stack tight">
        <RefusalText>{claimed ? undefined : refusal?.detail}</RefusalText>
        <div className="form-foot row">
          {aside && <div className="row grow">{aside}</div>}
          <Button type="submit" kind={danger ? 'danger' : 'primary'} busy={busy} whyNot={whyNot}>
            {submit}
          </Button>
        </div>
      </div>
    </form>
  );
}
