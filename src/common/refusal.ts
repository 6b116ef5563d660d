/** Why something may not be done: a stable code for programs and a sentence for people. */
export interface Refusal {
  readonly code: string;
  readonly detail: string;
  /** The input at fault, so that a form can show the sentence beside it. */
  readonly field?: string;
}

/** Carries a refusal, and whatever else its `refusal` holds, out to whoever asked. */
export class Refused<Reason extends Refusal = Refusal> extends Error {
  override readonly name = 'Refused';
  readonly refusal: Reason;

  constructor(refusal: Reason) {
    super(refusal.detail);
    this.refusal = refusal;
  }
}

export function refuse(code: string, detail: string, field?: string): never {
  throw new Refused({ code, detail, field });
}
