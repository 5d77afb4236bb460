// The module `lifefield/vite`.
import type { Server } from 'node:http';
import type { Plugin, PreviewServer, ViteDevServer } from 'vite';
import { lanNotice, lanOrigin } from './lan.ts';
import { addRelay, describeRelay } from './relay.ts';

/** A Vite plugin that puts a relay beside the page, under `vite` and `vite preview`. With `--host`, it prints a QR code for a phone. */
export function relay(): Plugin {
  return { name: 'lifefield-relay', configureServer: configure, configurePreviewServer: configure };
}

function configure(vite: ViteDevServer | PreviewServer): void {
  const server = vite.httpServer as Server | null;
  // Vitest has no HTTP server.
  if (!server) return;
  addRelay(server);
  vite.middlewares.use((request, response, next) => {
    if (!describeRelay(request, response, () => lanOrigin(server))) next();
  });
  const printUrls = vite.printUrls.bind(vite);
  vite.printUrls = () => {
    printUrls();
    const origin = lanOrigin(server);
    if (origin) vite.config.logger.info(`\n${lanNotice(origin + vite.config.base)}`);
  };
}
