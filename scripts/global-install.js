// To build a package from a git URL, npm runs a second `npm install` in a temporary clone. Under `npm install -g` that
// one is global too, so it puts a link to the clone where the package is about to be unpacked, and npm then deletes
// the clone. It also deletes any dependencies that were unpacked there already. That is why package.json has
// `bundleDependencies`: npm unpacks such a package first, and its dependencies afterward.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

/** Puts an empty folder back in place of such a link. The link that `npm link` makes to a lasting clone stays. */
function unlinkTemporaryClone() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isSecondInstall } = process.env;
  // The second install still needs its link. npm runs `prepare` once more when that has ended.
  if (!prefix || isSecondInstall || !basename(process.cwd()).startsWith('git-clone')) return;
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/lifefield');
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink()) return;
  if (realpathSync(place) !== realpathSync('.')) return;
  unlinkSync(place);
  mkdirSync(place);
}

unlinkTemporaryClone();
