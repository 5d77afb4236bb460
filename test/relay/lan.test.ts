import { stripVTControlCharacters } from 'node:util';
import { encode } from 'uqr';
import { expect, it } from 'vitest';
import { lanHost, lanNotice, lanOrigin } from '../../src/relay/lan.ts';

const adapters = (addresses) =>
  Object.fromEntries(
    Object.entries(addresses).map(([name, address]) => [
      name,
      [{ address, family: address.includes(':') ? 'IPv6' : 'IPv4', internal: name === 'lo' }],
    ]),
  );

it.each([
  [{ lo: '127.0.0.1', eth0: 'fe80::1' }, undefined],
  [{ docker0: '172.17.0.1', utun3: '10.8.0.2', en0: '192.168.1.5' }, '192.168.1.5'],
  [
    { 'vEthernet (WSL)': '192.168.80.1', 'VirtualBox Host-Only': '192.168.56.1', 'Wi-Fi': '10.0.0.7' },
    '10.0.0.7',
  ],
  [{ eth0: '203.0.113.9', wlan0: '172.20.10.2' }, '172.20.10.2'],
  [{ eth0: '169.254.3.4', wlan0: '203.0.113.9' }, '203.0.113.9'],
  [{ lo: '127.0.0.1', tailscale0: '100.64.0.1' }, '100.64.0.1'],
])('of %j, a phone is sent to %s', (addresses, host) => {
  expect(lanHost(adapters(addresses))).toBe(host);
});

it.each([
  ['127.0.0.1', undefined],
  ['::1', undefined],
  ['192.168.1.5', 'http://192.168.1.5:5173'],
  ['fd00::5', 'http://[fd00::5]:5173'],
])('other devices find a server that listens on %s at %s', (address, origin) => {
  expect(lanOrigin({ address: () => ({ address, port: 5173 }) })).toBe(origin);
});

it('draws the QR code of the address in light on dark, whatever the colors of the terminal', () => {
  const address = 'http://192.168.1.5:8323/';
  const lines = lanNotice(address, false).split('\n').slice(2, -1);
  const dark = lines.flatMap((line) =>
    ['█▀', '█▄'].map((light) => Array.from(line, (mark) => !light.includes(mark))),
  );
  const { data, size } = encode(address, { border: 2 });
  expect(dark.slice(0, size)).toEqual(data);
  expect(lanNotice(address, true)).toContain(`\x1b[97;40m${lines[1]}\x1b[0m\n`);
  expect(stripVTControlCharacters(lanNotice(address, true))).toBe(lanNotice(address, false));
});
