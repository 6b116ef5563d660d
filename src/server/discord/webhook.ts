import { z } from 'zod/v4';

export const TIMEOUT_MS = 10_000;
const LONGEST_WAIT_SECONDS = 24 * 60 * 60;
const SUPPRESS_EMBEDS = 1 << 2;

export interface Message {
  readonly content: string;
  /** The ids of the only people that it may ping. */
  readonly users: readonly string[];
}

/**
 * `rejected` is about this message, which would fare no better another time, and `gone` about the webhook. `waitMs` is
 * how long Discord asks to be left alone.
 */
export type Outcome =
  | { readonly kind: 'sent' | 'limited'; readonly waitMs: number }
  | { readonly kind: 'rejected' | 'gone' | 'failed'; readonly cause: string };

const rateLimit = z.object({ retry_after: z.number() });

function asWait(seconds: number | string | null): number {
  return Math.ceil(1000 * Math.min(Number(seconds) > 0 ? Number(seconds) : 1, LONGEST_WAIT_SECONDS));
}

async function outcomeOf(response: Response): Promise<Outcome> {
  const { ok, status, headers } = response;
  const body: unknown = await response.json().catch(() => undefined);
  if (ok) {
    const spent = headers.get('x-ratelimit-remaining') === '0';
    return { kind: 'sent', waitMs: spent ? asWait(headers.get('x-ratelimit-reset-after')) : 0 };
  }
  if (status === 429) {
    return {
      kind: 'limited',
      waitMs: asWait(rateLimit.safeParse(body).data?.retry_after ?? headers.get('retry-after')),
    };
  }
  const cause = `status ${status}`;
  if (status === 404 || status === 401) return { kind: 'gone', cause };
  return { kind: status === 400 ? 'rejected' : 'failed', cause };
}

/** Sends one message through Discord's Execute Webhook, if the webhook is at `origin`. */
export async function execute(webhook: string, origin: string, { content, users }: Message): Promise<Outcome> {
  const url = new URL(webhook);
  // It was checked when the GM pasted it, but the host may have changed the setting since.
  if (url.origin !== origin) return { kind: 'gone', cause: 'another origin' };
  // Without this, a message that Discord fails to save is still answered with success.
  url.searchParams.set('wait', 'true');
  return fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ content, allowed_mentions: { parse: [], users }, flags: SUPPRESS_EMBEDS }),
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).then(outcomeOf, () => ({ kind: 'failed', cause: 'no answer' }));
}
