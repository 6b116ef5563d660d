import { renderANSI } from 'uqr';
import { reachOf } from '../server/http/addresses.ts';

interface Serving {
  /** The address to open on this machine. */
  readonly own: string;
  /** The address to give to others. */
  readonly shared: string;
  /** Left out when the host chose the key, as it is then theirs to keep out of logs. */
  readonly hostKey?: string;
  readonly keptIn: string;
}

const FOR_PLAYERS = {
  machine: () => 'Only this machine can reach the table. To let in phones on your Wi-Fi, add --host 0.0.0.0.',
  network: (shared: string) => `Players on your network reach it at ${shared}\n\n${qrCode(shared)}`,
  internet: (shared: string) => `Players reach it at ${shared}`,
};

/** Its colours are its own, so that it scans on light and dark terminals alike. */
const qrCode = (text: string) => renderANSI(text, { border: 2 });

/** What `serve` tells the host once the table is open. */
export function banner({ own, shared, hostKey, keptIn }: Serving): string {
  const reach = reachOf(shared);
  // The host's right is a cookie, which belongs to one address: the one that will last.
  const home = reach === 'internet' ? shared : own;
  return [
    'Dracones is ready. Open your host’s link to start a campaign, and keep it to yourself:',
    hostKey ? `  ${home}/host#${hostKey}` : `  ${home}/host#KEY   (with your DRACONES_HOST_KEY in place of KEY)`,
    FOR_PLAYERS[reach](shared),
    `Campaigns are kept in ${keptIn}. Press Ctrl+C to stop.\n`,
  ].join('\n\n');
}
