// Installs and builds whatever is out of date. It runs before anything is installed, so it imports no package.
// The projects that `lifefield new` makes install in the same way, which is why that part is in template/.
import { realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { checkNode } from '../template/setup/check-node.js';
import { install, isInstalled } from '../template/setup/packages.js';
import { build } from './build.js';
import { unlinkTemporaryClone } from './global-install.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
checkNode();

if (!isInstalled()) {
  if (followsInstallHere()) {
    console.error('The build tools were left out, so nothing was built. "npm start" will install them.');
    process.exit();
  }
  // Otherwise `prepare` would start this script again.
  install('--ignore-scripts');
}
if (!process.argv.includes('--no-build')) build();
unlinkTemporaryClone();

/** Whether npm has just installed this folder's packages, so that any it left out, as with --omit=dev, were not wanted. */
function followsInstallHere() {
  const { npm_command, npm_config_global, npm_config_location, npm_config_local_prefix } = process.env;
  const isGlobal = npm_config_global === 'true' || npm_config_location === 'global';
  if (!['install', 'ci'].includes(npm_command) || isGlobal || !npm_config_local_prefix) return false;
  return realpathSync(npm_config_local_prefix) === realpathSync('.');
}
