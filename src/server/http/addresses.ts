import { BlockList, isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import { refuse } from '../../common/refusal.ts';

/** Where an address works: only where the server runs, on the same network, or anywhere. */
export const REACHES = ['machine', 'network', 'internet'] as const;
type Reach = (typeof REACHES)[number];

const familyOf = (address: string) => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

function subnets(...ranges: (readonly [address: string, bits: number])[]): BlockList {
  const list = new BlockList();
  for (const [address, bits] of ranges) list.addSubnet(address, bits, familyOf(address));
  return list;
}

const LOOPBACK = subnets(['127.0.0.0', 8], ['::1', 128], ['0.0.0.0', 32], ['::', 128]);
const PRIVATE = subnets(
  ['10.0.0.0', 8],
  ['100.64.0.0', 10],
  ['169.254.0.0', 16],
  ['172.16.0.0', 12],
  ['192.168.0.0', 16],
  ['fc00::', 7],
  ['fe80::', 10],
);

export function reachOf(origin: string): Reach {
  const host = new URL(origin).hostname.replace(/^\[|\]$/g, '');
  if (isIP(host)) {
    if (LOOPBACK.check(host, familyOf(host))) return 'machine';
    return PRIVATE.check(host, familyOf(host)) ? 'network' : 'internet';
  }
  if (/(^|\.)localhost$/.test(host)) return 'machine';
  return /^[^.]+$|\.(local|lan|internal|home\.arpa)$/.test(host) ? 'network' : 'internet';
}

export function proxiesIn(list: string): string[] {
  const proxies = list.split(',').map((proxy) => proxy.trim());
  const isValid = (proxy: string) => proxy === 'loopback' || isIP(proxy.replace(/\/([1-9]|[12]\d|3[0-2])$/, '')) !== 0;
  if (proxies.every(isValid)) return proxies;
  return refuse('invalid-input', 'Give --trust-proxy addresses or ranges, such as loopback,172.17.0.0/16.');
}

/** Bridges to containers and virtual machines, which no phone can reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vboxnet|vmnet|vEthernet|VMware|VirtualBox)/;

function networkAddress(interfaces: ReturnType<typeof networkInterfaces>): string | undefined {
  const addresses = Object.entries(interfaces)
    .flatMap(([name, all = []]) => (VIRTUAL.test(name) ? [] : all))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  return addresses.find((address) => address.startsWith('192.168.')) ?? addresses[0];
}

export interface Listening {
  readonly address: string;
  readonly port: number;
}

/** The address to open on the server's own machine, and the best one to give to other devices. */
export function originsOf({ address, port }: Listening, interfaces = networkInterfaces()) {
  const at = (host: string) => `http://${isIP(host) === 6 ? `[${host}]` : host}:${port}`;
  if (address !== '0.0.0.0' && address !== '::') return { own: at(address), shared: at(address) };
  return { own: at('127.0.0.1'), shared: at(networkAddress(interfaces) ?? '127.0.0.1') };
}
