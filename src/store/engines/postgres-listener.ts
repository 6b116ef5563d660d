import pg from 'pg';
import { connectionSettings } from './postgres-pool.ts';

const RETRY_MS = 500;
/** A connection that only listens would never learn that the network had dropped it. */
const PROBE_EVERY_MS = 10_000;

interface Listener {
  onPayload(payload: string): void;
  onReconnect(): void;
}

/** Listens to a channel until stopped, connecting again whenever the connection is lost. */
export async function listen(url: string, channel: string, listener: Listener): Promise<() => Promise<void>> {
  let client: pg.Client;
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;

  async function connect(afterwards?: () => void) {
    const current = new pg.Client({ ...connectionSettings(url), query_timeout: PROBE_EVERY_MS });
    const drop = () => void current.end();
    const probe = setInterval(() => current.query('select 1').catch(drop), PROBE_EVERY_MS).unref();
    client = current;
    current.on('notification', ({ payload = '' }) => listener.onPayload(payload));
    current.on('error', drop);
    current.once('end', () => {
      clearInterval(probe);
      if (!stopped) timer = setTimeout(connect, RETRY_MS, listener.onReconnect);
    });
    await current
      .connect()
      .then(() => current.query(`listen ${channel}`))
      .then(afterwards, drop);
  }

  await connect();
  return async () => {
    stopped = true;
    clearTimeout(timer);
    await client.end();
  };
}
