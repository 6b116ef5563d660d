import { type Refusal, Refused } from '../../common/refusal.ts';
import type { Sides } from '../../dice/dice.ts';

/** A refusal as the server sends it. */
export interface Problem extends Refusal {
  /** Missing when no answer came. */
  readonly status?: number;
  readonly overridable?: boolean;
  /** Of the real die that `more-dice` asks for. */
  readonly sides?: Sides;
}

export const UNREACHABLE: Problem = {
  code: 'unreachable',
  detail: 'The table is not answering. Check your connection and try again: nothing that you typed is lost.',
};

const RETRY_PAUSES_MS = [300, 1000, 2000, 4000];
const PATIENCE_MS = 30_000;

export interface RequestOptions {
  readonly method?: 'POST' | 'DELETE';
  /** A file is sent as it is, anything else as JSON. */
  readonly body?: object;
  /** Makes it safe to send again, which is then done for a while if no answer comes. */
  readonly idempotencyKey?: string;
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Refused) return error.refusal;
  throw error;
}

/** Whether the request may have been carried out although no proper answer came. */
export function isUnanswered({ status }: Problem): boolean {
  return status === undefined || status >= 500;
}

/** Reads an answer's text. What is not JSON came from a proxy, not from the table. */
export function readAnswer<Answer>(status: number, text: string): Answer {
  let body: unknown;
  try {
    body = status === 204 ? undefined : JSON.parse(text);
  } catch {
    throw new Refused(UNREACHABLE);
  }
  if (status < 400) return body as Answer;
  throw new Refused<Problem>({ ...UNREACHABLE, ...(body as Problem), status });
}

async function requestOnce<Answer>(url: string, { method, body, idempotencyKey }: RequestOptions): Promise<Answer> {
  const isFile = body instanceof Blob;
  const [status, text] = await fetch(url, {
    method: method ?? (body ? 'POST' : 'GET'),
    headers: {
      ...(body && !isFile && { 'content-type': 'application/json' }),
      ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
    },
    body: isFile ? body : JSON.stringify(body),
    signal: isFile ? undefined : AbortSignal.timeout(PATIENCE_MS),
  })
    .then(async (response) => [response.status, await response.text()] as const)
    .catch(() => Promise.reject(new Refused(UNREACHABLE)));
  return readAnswer(status, text);
}

/** Gives the server's answer, or rejects with a `Refused` that holds a `Problem`. */
export async function request<Answer>(url: string, options: RequestOptions = {}): Promise<Answer> {
  for (const pause of options.idempotencyKey ? RETRY_PAUSES_MS : []) {
    try {
      return await requestOnce<Answer>(url, options);
    } catch (error) {
      if (!isUnanswered(problemOf(error))) throw error;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
  return requestOnce(url, options);
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
