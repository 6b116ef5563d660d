import { repeat } from '../repeat.ts';
import { Courier, type CourierOptions } from './courier.ts';

/** Also what gathers a burst of play into one message. */
const LOOK_EVERY_MS = 1000;

/** Delivers notices until stopped. Stopping waits for Discord's answers, so that a restart repeats no message. */
export function startDiscord(options: CourierOptions): () => Promise<void> {
  const courier = new Courier(options);
  const onError = (err: unknown) => options.log.warn({ err }, 'looking for notices failed');
  const stop = repeat(LOOK_EVERY_MS, () => courier.dispatch(), onError);
  return () => stop().then(() => courier.settled());
}
