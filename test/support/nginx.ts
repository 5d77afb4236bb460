// Debian's nginx, with the configuration in docs/relay.md, in front of two relays. All of it is on loopback.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { vi } from 'vitest';
import { startProgram, startServer } from './relay.ts';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The manual's text, with its ports and paths replaced. */
function documented(replacements) {
  const [, text] = /^```nginx\n([^]*?)^```/m.exec(readFileSync('docs/relay.md', 'utf8'));
  return Object.entries(replacements).reduce((result, [from, to]) => {
    assert(result.includes(from), `The nginx configuration in docs/relay.md no longer has "${from}".`);
    return result.replaceAll(from, to);
  }, text);
}

/**
 * Serves `site` at `url`, which is HTTPS, with rooms under `${url}relay/`. The certificate is self-signed: give a `ws` client
 * `{ ca }`, and a browser `ignoreHTTPSErrors`. `relays[i].stop()` ends a relay, and `startRelay(i)` starts it again.
 */
export async function startNginx(site = process.env.LIFEFIELD_SITE ?? 'dist/site') {
  const folder = mkdtempSync(join(tmpdir(), 'lifefield-nginx-'));
  const at = (name) => join(folder, name);
  const relays = [];
  let nginx;
  async function startRelay(i) {
    relays[i] = await startServer('relay', '--port', relays[i]?.port ?? '0');
  }
  async function close() {
    await Promise.all([nginx, ...relays].map((program) => program?.stop()));
    rmSync(folder, { recursive: true });
  }

  try {
    await startRelay(0);
    await startRelay(1);
    const request = `req -x509 -newkey rsa:2048 -nodes -days 1 -keyout privkey.pem -out fullchain.pem
      -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1`;
    execFileSync('openssl', request.split(/\s+/), { cwd: folder, stdio: 'pipe' });
    const port = await freePort();
    const ours = documented({
      'listen 443 ': `listen 127.0.0.1:${port} `,
      ':8330 ': `:${relays[0].port} `,
      ':8331 ': `:${relays[1].port} `,
      '/etc/ssl/lifefield': folder,
      '/var/log/nginx': folder,
      '/var/www/lifefield': `"${resolve(site)}"`,
    });
    assert.equal(ours.match(/^\s*listen /gm).length, 1, 'nginx would listen beyond loopback.');
    const temporary = ['client_body', 'proxy', 'fastcgi', 'scgi', 'uwsgi'].map(
      (kind) => `${kind}_temp_path ${at(kind)};`,
    );
    // As in Debian's nginx.conf, both logs are on unless the manual's text turns them off.
    writeFileSync(
      at('nginx.conf'),
      `daemon off; master_process off; pid ${at('pid')}; error_log ${at('error.log')} info; events {}
      http { include /etc/nginx/mime.types; access_log ${at('access.log')}; ${temporary.join(' ')}\n${ours} }`,
    );
    nginx = startProgram('nginx', ['-c', at('nginx.conf')], { PATH: `${process.env.PATH}:/usr/sbin` });
    // It writes this file once it is listening.
    await vi.waitFor(() => assert(existsSync(at('pid')), `nginx has not started. ${nginx.output()}`), 20_000);
    return {
      url: `https://127.0.0.1:${port}/`,
      ca: readFileSync(at('fullchain.pem')),
      relays,
      startRelay,
      /** All that nginx and the relays have logged. */
      logs: () =>
        [
          ...readdirSync(folder)
            .filter((name) => name.endsWith('.log'))
            .map((name) => readFileSync(at(name), 'utf8')),
          ...[nginx, ...relays].map((program) => program.output()),
        ].join('\n'),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
