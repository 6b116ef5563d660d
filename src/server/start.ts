import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { Campaigns } from '../campaigns/index.ts';
import { refuse } from '../common/refusal.ts';
import { openStore } from '../store/index.ts';
import { Host } from './access/host.ts';
import { Keyring } from './access/keyring.ts';
import { newSecret } from './access/secrets.ts';
import { assemble, newApp } from './app.ts';
import { startDiscord } from './discord/index.ts';
import { originsOf } from './http/addresses.ts';
import { LIMITS } from './limits.ts';
import type { Services } from './services.ts';
import type { Settings } from './settings.ts';
import { startUpkeep } from './upkeep.ts';

const SWEEP_EVERY_MS = 20;

async function listen(app: FastifyInstance, { host, port }: Settings): Promise<void> {
  try {
    // The banner gives the addresses; Fastify would log a line for each.
    const { level } = app.log;
    app.log.level = 'silent';
    await app.listen({ host, port });
    app.log.level = level;
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
    if (error.code === 'EADDRINUSE') {
      refuse('port-taken', `Port ${port} is in use. Is Dracones already running? If not, choose another with --port.`);
    }
    refuse('cannot-listen', `Cannot listen on ${host}, port ${port} (${error.code}). Check --host and --port.`);
  }
}

/** Stops taking connections, and lets the requests under way finish. */
async function drain(app: FastifyInstance): Promise<void> {
  const sweep = setInterval(() => app.server.closeIdleConnections(), SWEEP_EVERY_MS);
  const deadline = setTimeout(() => app.server.closeAllConnections(), LIMITS.drainMs);
  await app.close();
  clearInterval(sweep);
  clearTimeout(deadline);
}

/** Opens the data, and serves it until `stop` is called. */
export async function startServer(settings: Settings) {
  const app = newApp(settings);
  const store = await openStore(settings);
  // Undone last first, so that nothing outlives what it uses.
  const stoppers: (() => unknown)[] = [store.close];
  async function stop(): Promise<void> {
    for (const stopper of stoppers.splice(0).reverse()) await stopper();
  }

  try {
    const campaigns = new Campaigns(store, { discordOrigin: settings.discordOrigin });
    const hostKey = settings.hostKey ?? (await store.settings.keep('host-key', newSecret()));
    const keyring = new Keyring(store, campaigns);
    const services: Services = { settings, store, campaigns, keyring, host: new Host(store, hostKey) };
    await assemble(app, services);
    await campaigns.start((err) => app.log.error({ err }, 'catching up or keeping a deadline failed'));
    stoppers.push(() => campaigns.stop());
    stoppers.push(() => drain(app));
    await listen(app, settings);
    const { own, shared } = originsOf(app.server.address() as AddressInfo);
    const publicOrigin = settings.publicUrl ?? shared;
    stoppers.push(startUpkeep(store, app.log));
    stoppers.push(
      startDiscord({ store, campaigns, discordOrigin: settings.discordOrigin, publicOrigin, log: app.log }),
    );
    return { own, shared: publicOrigin, hostKey, services, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
