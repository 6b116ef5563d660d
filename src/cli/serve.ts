import { type Command, Option } from 'commander';
import type { Settings } from '../server/settings.ts';
import { databaseUrlOption, dataOption, origin, wholeNumber } from './options.ts';

export const DEFAULTS = {
  host: '127.0.0.1',
  port: 4747,
  trustProxy: 'loopback',
  openToAll: false,
  rateLimit: 600,
  discordOrigin: 'https://discord.com',
  logLevel: 'info',
} as const satisfies Partial<Settings>;

const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'];

const OPTIONS = [
  new Option('--port <number>', 'the port to listen on').argParser(wholeNumber(0, 65_535)).default(DEFAULTS.port),
  new Option('--host <address>', 'the address to listen on; 0.0.0.0 lets in your network').default(DEFAULTS.host),
  dataOption(),
  databaseUrlOption(),
  new Option('--public-url <url>', 'the address that players use, behind a tunnel or a proxy').argParser(origin),
  new Option('--open-to-all', 'let anyone create campaigns, without the host key'),
  new Option('--rate-limit <number>', 'requests a minute per seat; 0 turns all rate limits off')
    .env('DRACONES_RATE_LIMIT')
    .argParser(wholeNumber(0, 1_000_000_000))
    .default(DEFAULTS.rateLimit),
  new Option('--trust-proxy <addresses>', 'the proxies that may say where a request came from').default(
    DEFAULTS.trustProxy,
  ),
  new Option('--log-level <level>', 'how much to log').choices(LOG_LEVELS).default(DEFAULTS.logLevel),
  new Option('--discord-origin <url>', 'the only origin that webhooks may point at')
    .env('DRACONES_DISCORD_ORIGIN')
    .argParser(origin)
    .default(DEFAULTS.discordOrigin),
];

async function serve(options: Settings): Promise<void> {
  // Left alone, V8 lets garbage reach three times what is in use before collecting, which a small machine cannot spare.
  (await import('node:v8')).setFlagsFromString('--heap-growing-percent=30');
  const [{ startServer }, { banner }] = await Promise.all([import('../server/start.ts'), import('./banner.ts')]);
  // Not an option: any user of the machine can read a command line.
  const chosenKey = process.env.DRACONES_HOST_KEY || undefined;
  const { own, shared, hostKey, stop } = await startServer({ ...options, hostKey: chosenKey });
  // Not `once`: under npm, one Ctrl+C arrives twice.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
  const keptIn = options.databaseUrl ? 'PostgreSQL' : options.data;
  console.log(banner({ own, shared, keptIn, hostKey: chosenKey ? undefined : hostKey }));
}

export function addServe(program: Command): void {
  const command = program.command('serve').description('run the table').action(serve);
  for (const option of OPTIONS) command.addOption(option);
  command.addHelpText('after', '\nSet DRACONES_HOST_KEY to choose the key that may create campaigns.');
}
