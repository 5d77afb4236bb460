// Installs the packages the first time, so that npm start, npm test and npm run build work straight away.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/.package-lock.json'))
  execSync('npm install --include=dev --prefer-offline --no-audit --no-fund', { stdio: 'inherit' });
