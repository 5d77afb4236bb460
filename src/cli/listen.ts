// Starting and stopping the servers of `play` and `relay`.
import { once } from 'node:events';
import { createServer, type AddressInfo, type Server } from 'node:net';

export const LOOPBACK = '127.0.0.1';
export const EVERY_NETWORK = '0.0.0.0';

/** Listens on the first of the ports that is free, and returns it. Port 0 stands for any. */
export async function listen(server: Server, ports: number[], host = LOOPBACK): Promise<number> {
  let code: string | undefined;
  for (const port of ports) {
    try {
      if (host === EVERY_NETWORK) await tryLoopback(port);
      await once(server.listen(port, host), 'listening');
      return (server.address() as AddressInfo).port;
    } catch (error) {
      ({ code } = error as NodeJS.ErrnoException);
      if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN')
        throw new Error(`${host} is not an address of this computer. Choose another with --host.`);
      if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    }
  }
  const cause = code === 'EACCES' ? 'needs special permission' : 'is already in use';
  throw new Error(`Port ${ports[0]} ${cause}. Choose another with --port.`);
}

/** macOS and Windows would share a port with a server on loopback, and a player here would then be on another relay than a phone. */
async function tryLoopback(port: number): Promise<void> {
  const trial = createServer((socket) => socket.destroy());
  await once(trial.listen(port, LOOPBACK), 'listening');
  await once(trial.close(), 'close');
}

/** The process then ends by itself, with status 0. Under npm, one Ctrl+C comes twice. */
export function stopOnSignal(stop: () => void): void {
  process.on('SIGINT', stop).on('SIGTERM', stop);
}
