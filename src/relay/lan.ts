// How a phone on the same network finds a server.
import type { Server } from 'node:net';
import { networkInterfaces } from 'node:os';
import { Server as TlsServer } from 'node:tls';
import { renderUnicodeCompact } from 'uqr';

/** The adapters of containers, virtual machines and VPNs, which a phone is seldom on. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt|tailscale)|virtual|vmware|vpn/i;
/** The ranges of private networks, with the likeliest for a home first. */
const RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /^(?!169\.254\.)/, /^/];

/** The address of this computer that a phone is likeliest to reach. */
export function lanHost(adapters = networkInterfaces()): string | undefined {
  const candidates = Object.entries(adapters).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({
        address,
        rank: RANGES.findIndex((range) => range.test(address)) + (VIRTUAL.test(name) ? RANGES.length : 0),
      })),
  );
  return candidates.sort((a, b) => a.rank - b.rank)[0]?.address;
}

/** The origin of an address that has a host and a port. */
export function originOf(host: string, port: number, scheme = 'http'): string {
  return `${scheme}://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Where other devices find a server, such as `http://192.168.1.5:8323`, if they can. */
export function lanOrigin(server: Server): string | undefined {
  const bound = server.address();
  if (!bound || typeof bound === 'string' || /^(127\.|::1$)/.test(bound.address)) return undefined;
  const host = ['0.0.0.0', '::'].includes(bound.address) ? lanHost() : bound.address;
  return host && originOf(host, bound.port, server instanceof TlsServer ? 'https' : 'http');
}

/** An address and its QR code, for a terminal. */
export function lanNotice(address: string, inColor = process.stdout.isTTY): string {
  const code = renderUnicodeCompact(address, { border: 2 });
  // The code's light squares are drawn with ink, so on a light terminal they would be dark.
  return `On this network, it is at ${address}\n\n${inColor ? code.replace(/.+/g, '\x1b[97;40m$&\x1b[0m') : code}\n`;
}
