// The package as a user gets it: packed, and installed in an empty folder outside the checkout.
import { exec, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, it } from 'vitest';
import { Environment } from '../../src/index.ts';
import { actTimes, cellsOf } from '../support/boards.ts';
import {
  cellsOnScreen,
  describeInBrowser,
  expect,
  fittedCells,
  fromMenu,
  press,
} from '../support/browser.ts';
import { expectRelay } from '../support/relay.ts';

const folder = mkdtempSync(join(tmpdir(), 'lifefield-'));
const run = async (command, cwd = folder, env = {}) =>
  (await promisify(exec)(command, { cwd, env: { ...process.env, ...env } })).stdout;
const write = (name, text) => writeFileSync(join(folder, name), text);
const vite = resolve('node_modules/vite/bin/vite.js');
const children = [];
let packed;

/** Starts a Node program in the folder, and waits for its output to match. */
async function start(args, pattern, cwd = folder) {
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, NODE_ENV: undefined } });
  children.push(child);
  let output = '';
  child.stdout.on('data', (chunk) => (output += stripVTControlCharacters(String(chunk))));
  await expect.poll(() => output).toMatch(pattern);
  return pattern.exec(output)[0];
}

const ADDRESS = /http:\/\/127\.0\.0\.1:\d+\/\S*/;

beforeAll(async () => {
  [packed] = JSON.parse(await run(`npm pack --json --ignore-scripts --pack-destination "${folder}"`, '.'));
  write('package.json', '{ "type": "module" }');
  await run(`npm install --prefer-offline --no-audit --no-fund ./${packed.filename}`);
  write('glider.rle', 'bo$2bo$3o!');
  write('index.html', '<!doctype html><script type="module" src="./main.js"></script>');
  write(
    'main.js',
    `import { Environment } from 'lifefield';\nwindow.driver = new Environment(20).runSimulation();`,
  );
}, 180_000);

afterAll(async () => {
  const running = children.filter((child) => child.exitCode === null);
  await Promise.all(running.map((child) => child.kill() && once(child, 'exit')));
  rmSync(folder, { recursive: true, force: true });
});

it('holds only the build and one bundled package, and passes publint and arethetypeswrong', async () => {
  expect(packed.bundled).toEqual(['nanotar']);
  const outside = packed.files
    .map(({ path }) => path)
    .filter((path) => !path.startsWith('node_modules/nanotar/'))
    .filter((path) => !/^(dist\/.*\.(js|js\.map|d\.ts|html|svg|mp3|md)|docs\/[\w-]+\.md)$/.test(path));
  expect(outside.sort()).toEqual(['CHANGELOG.md', 'LICENSE', 'README.md', 'package.json']);
  const tarball = join(folder, packed.filename);
  expect(await run(`npx publint run --strict "${tarball}"`, '.')).toContain('All good');
  await run(`npx attw --profile esm-only "${tarball}"`, '.');
});

it('has the command', async () => {
  expect(await run('npx lifefield --version')).toBe(
    `${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`,
  );
  expect(JSON.parse(await run('npx lifefield run glider.rle -g 40 --json')).bounds).toMatchObject({
    x: 10,
    y: 10,
  });
  expect(await run('npx lifefield identify glider.rle')).toContain('Glider: a spaceship');
  await start(['node_modules/.bin/lifefield', 'watch', 'glider.rle'], /Generation 2 +Population 5/);
});

it('is imported under Node without Phaser, which would throw there, and has types', async () => {
  write(
    'script.js',
    `import { Environment } from 'lifefield';\nconsole.log(new Environment({ density: 1 }).population);`,
  );
  expect(await run('node script.js')).toContain('400');
  const wrong = '// @ts-expect-error\nnew Environment({ edges: "mirror" });';
  write(
    'typed.ts',
    `import { Environment } from 'lifefield';\nnew Environment(20).runSimulation().stop();\n${wrong}`,
  );
  await run(`"${resolve('node_modules/.bin/tsc')}" --noEmit --strict --module nodenext typed.ts`);
});

it('has source maps, so that a stack names real files', async () => {
  write('failing.js', `import { Environment } from 'lifefield';\nnew Environment({ width: 0 });`);
  await expect(run('node --enable-source-maps failing.js')).rejects.toThrow(
    /src.engine.state.options\.ts:\d+/,
  );
  const map = readFileSync(join(folder, 'node_modules/lifefield/dist/browser/engine.js.map'), 'utf8');
  const { sources, sourcesContent } = JSON.parse(map);
  expect(sourcesContent[sources.indexOf('../../src/ecs/advance.ts')]).toBe(
    readFileSync('src/ecs/advance.ts', 'utf8'),
  );
});

it('new refuses a folder that is not empty, and leaves it alone', async () => {
  const before = readdirSync(folder);
  await expect(run('npx lifefield new .')).rejects.toThrow('the folder is not empty');
  expect(readdirSync(folder)).toEqual(before);
});

/** The checkout has the same version as the package, and other contents: only it has dist/.built. */
async function upgradeToCheckout(project) {
  const read = (path) => readFileSync(join(project, path), 'utf8');
  await expect(run('npx lifefield upgrade', project)).rejects.toThrow("the project's own Lifefield");
  expect(() => read('node_modules/lifefield/dist/.built')).toThrow('ENOENT');
  const upgrade = `"${process.execPath}" "${resolve('dist/node/cli.js')}" upgrade`;
  expect(await run(upgrade, project, { npm_config_prefer_offline: 'true' })).toContain('another build');
  expect(read('node_modules/lifefield/dist/.built')).toBe(readFileSync('dist/.built', 'utf8'));
  const vendor = readdirSync(join(project, 'vendor'));
  expect(vendor).toHaveLength(1);
  const hash = createHash('sha512').update(readFileSync(join(project, 'vendor', vendor[0])));
  const integrity = `sha512-${hash.digest('base64')}`;
  // Vite bundles its cache of dependencies again when the second of these changes.
  for (const lock of ['package-lock.json', 'node_modules/.package-lock.json'])
    expect(JSON.parse(read(lock)).packages['node_modules/lifefield'].integrity).toBe(integrity);
}

describeInBrowser('the installed package', (visit) => {
  it('makes a project that passes its tests, is upgraded, builds, and is played', async () => {
    await run('npx lifefield new space-bee');
    const project = join(folder, 'space-bee');
    expect(stripVTControlCharacters(await run('npm test', project))).toContain('3 passed');
    await upgradeToCheckout(project);
    await run('npm run build', project, { NODE_ENV: 'production' });
    for (const shared of ['phaser', 'bitecs'])
      expect((await run(`npm ls --all --parseable ${shared}`, project)).trim().split('\n')).toHaveLength(1);

    const preview = ['node_modules/vite/bin/vite.js', 'preview', '--host', '127.0.0.1'];
    const address = await start(preview, ADDRESS, project);
    await expectRelay(`${address}relay/`);
    const page = await visit(address);
    await expect(page).toHaveTitle('Space bee');
    await press(page, 'Enter');
    await expect(page.getByTestId('result')).toContainText('You lasted');
    await page.reload();
    await expect(page.locator('dl > div', { hasText: 'Best' })).toHaveText(/[1-9]/);

    // Only a dev server checks the fields of a look.
    const assets = join(project, 'dist/assets');
    const built = readdirSync(assets).map((file) => readFileSync(join(assets, file), 'utf8'));
    expect(built.filter((text) => text.includes(' of a look')).length).toBe(0);
    const source = readFileSync(join(project, 'src/game.ts'), 'utf8');
    write('space-bee/src/game.ts', source.replace(/\bsprite:/, 'colour: 1, sprite:'));
    const devAddress = await start([preview[0], '--host', '127.0.0.1'], ADDRESS, project);
    const developed = await page.context().newPage();
    await developed.goto(devAddress);
    await expect(developed.locator('body')).toContainText('A look does not take "colour"');
  }, 180_000);

  /** Builds a game with Vite's defaults, apart from a file of its own for Phaser. Returns its page and all that it fetches. */
  async function smallGame(name, options) {
    mkdirSync(join(folder, name));
    write(`${name}/index.html`, '<!doctype html><script type="module" src="./main.js"></script>');
    write(
      `${name}/main.js`,
      `import { startGame } from 'lifefield';
      function setup(game) {
        const flag = game.addResource('flag', { count: 0 });
        game.addCommand({ name: 'count', label: 'Count', keys: ['C'], run: () => flag.count++ });
        game.addStatus('Count', () => flag.count);
      }
      window.driver = startGame({ name: 'small', board: { density: 0 }, setup }, ${JSON.stringify(options)});`,
    );
    const output = `{ codeSplitting: { groups: [{ name: 'phaser', test: /node_modules.phaser/ }] } }`;
    write(`${name}/vite.config.js`, `export default { build: { rolldownOptions: { output: ${output} } } };`);
    await run(`"${process.execPath}" "${vite}" build`, join(folder, name), { NODE_ENV: 'production' });
    const fetched = new Map();
    const note = (response) =>
      response.ok() &&
      response.url().startsWith('http') &&
      fetched.set(response.url(), response.body().catch(String));
    const address = await start([vite, 'preview', '--host', '127.0.0.1'], ADDRESS, join(folder, name));
    return { page: await visit(address, { before: (page) => page.on('response', note) }), fetched };
  }

  async function clickCell(page) {
    const { x, y } = (await fittedCells(page, 20))(3, 3);
    await page.mouse.click(x, y);
    return page.evaluate(() => driver.environment.population);
  }

  it('a game with the defaults of startGame fetches at most 120 kB gzipped beside Phaser, and no workbench', async () => {
    const { page, fetched } = await smallGame('small', {});
    expect(await clickCell(page)).toBe(0);
    await press(page, 'c', 'c');
    await page.waitForFunction(() => history.state);
    await page.reload();
    await expect(page.locator('dl > div', { hasText: 'Count' })).toHaveText('Count2');

    const own = [...fetched].filter(([address]) => !address.includes('/phaser-'));
    expect(fetched.size - own.length).toBe(1);
    const bodies = await Promise.all(own.map(([, body]) => body));
    expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThanOrEqual(120_000);
    expect(bodies.join()).not.toMatch(/WebAssembly|Identif|apgcode|Zoom in to draw|to stamp|\[M2\] /);
  });

  it('a game that shows the tools gets the workbench', async () => {
    const { page, fetched } = await smallGame('with-tools', { show: ['tools', 'why'] });
    await expect(page.getByRole('button', { name: 'Patterns' })).toBeVisible();
    expect(await clickCell(page)).toBe(1);
    expect((await Promise.all(fetched.values())).join()).toMatch(/Zoom in to draw/);
  });

  it('serves the playfield, with a file', async () => {
    const page = await visit(
      await start(['node_modules/.bin/lifefield', 'play', 'glider.rle', '--no-open'], ADDRESS),
    );
    await expect(page.getByTestId('population')).toHaveText('5');
  });

  it.each(['dev', 'preview'])('shows the playfield in a Vite app with no configuration: %s', async (mode) => {
    if (mode === 'preview') await run(`"${process.execPath}" "${vite}" build`);
    const page = await visit(await start([vite, mode, '--host', '127.0.0.1'], ADDRESS));
    const seed = Number(await page.getByTestId('seed').textContent());
    await fromMenu(page, 'Go to generation');
    await page.getByRole('textbox').fill('3');
    await Promise.all([page.waitForEvent('worker'), press(page, 'Enter')]);
    await expect.poll(() => cellsOnScreen(page, 20)).toEqual(cellsOf(actTimes(new Environment({ seed }), 3)));
  });
});
