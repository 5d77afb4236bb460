import { originOf } from '../relay/lan.ts';
import { relayServer } from '../relay/relay.ts';
import { print } from '../terminal/streams.ts';
import { listen, stopOnSignal } from './listen.ts';

export interface RelayOptions {
  readonly port: number;
  readonly host: string;
}

/** `lifefield relay`: runs a relay alone, until it is stopped. */
export async function relay({ port, host }: RelayOptions): Promise<void> {
  // To Node, no host is every host, and a script's variable that was never set should not open a relay to the world.
  if (host === '')
    throw new Error('The host is empty. Give --host an address, such as 127.0.0.1 or 0.0.0.0.');
  const { server, stop } = relayServer();
  const origin = originOf(host, await listen(server, [port], host));
  stopOnSignal(stop);
  print(`The relay is at ${origin}/relay/\n`);
}
