// Installs the packages whenever any are missing, so that npm start, npm test and npm run build work straight away.
import { checkNode } from './setup/check-node.js';
import { install, isInstalled } from './setup/packages.js';

checkNode();
if (!isInstalled()) install();
