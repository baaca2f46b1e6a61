// Installs what a fresh clone lacks. It runs before node_modules exists, so it has no dependencies.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { findBrowser } from './browser.mjs';

// Output goes to stderr, so that a command's own output can still be piped.
const run = (command) => spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] }).status === 0;
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function stop(message) {
  console.error(message);
  process.exit(1);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) stop(`Install Node.js 20.19 or newer: this is ${process.version}.`);

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  if (!run('npm ci --include=dev --ignore-scripts')) stop('Packages did not install: go online and run "npm ci".');
}

if (process.argv.includes('--browser') && !(await findBrowser())) {
  if (!run('npx playwright install --no-shell chromium') && process.getuid?.() === 0) {
    const install = 'DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends';
    run(`apt-get update -qq && (${install} chromium-headless-shell fonts-liberation || ${install} chromium)`);
  }
  if (!(await findBrowser())) stop('Browser tests need Chromium, Chrome or Edge: install one, or set CHROME_PATH.');
}
