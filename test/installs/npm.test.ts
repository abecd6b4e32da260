import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { decode } from 'fast-png';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { scratchFolder } from '../scratch.ts';

const PROJECT = resolve(import.meta.dirname, '../..');
const INSTALLING_MS = 900_000;
const STRICT = '--noEmit --strict --exactOptionalPropertyTypes --target es2022 --module nodenext';

const manual = readFileSync(join(PROJECT, 'docs/library.md'), 'utf8');
const examples = Array.from(manual.matchAll(/^```js\n(.*?)^```/gms), ([, code]) => code);
// npm does not read spaces in a git address.
const origin = mkdtempSync(join(tmpdir(), 'terrane-origin-'));

function tarball() {
  execSync(`npm pack --pack-destination "${origin}"`, { cwd: PROJECT, stdio: 'pipe' });
  return join(
    origin,
    readdirSync(origin).find((name) => name.endsWith('.tgz')),
  );
}

/** A repository of the files as they are now, committed or not. */
function gitAddress() {
  const repository = join(origin, 'terrane.git');
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgSign=false'];
  execFileSync('git', ['init', '--quiet', '--bare', repository]);
  for (const words of [
    ['add', '--all'],
    ['commit', '--quiet', '--message=Test'],
  ])
    execFileSync('git', [...author, `--git-dir=${repository}`, '--work-tree=.', ...words], { cwd: PROJECT });
  return `git+${pathToFileURL(repository)}`;
}

afterAll(() => rmSync(origin, { recursive: true, force: true, maxRetries: 3 }));

test("the window is built for its users, whatever the caller's NODE_ENV", () => {
  execSync('npx vite build', { cwd: PROJECT, env: { ...process.env, NODE_ENV: 'test' }, stdio: 'pipe' });
  const folder = join(PROJECT, 'dist-app/window/assets');
  const scripts = readdirSync(folder).filter((name) => name.endsWith('.js'));
  const code = scripts.map((name) => readFileSync(join(folder, name), 'utf8')).join();
  // Only React's production build shortens its errors.
  expect(code.includes('Minified React error')).toBe(true);
});

describe.each([
  ['a tarball', tarball],
  ['a git address', gitAddress],
])('installed from %s', (_title, source) => {
  const folder = scratchFolder();
  const run = (line: string, input?: string) => execSync(line, { cwd: folder, input, encoding: 'utf8', stdio: 'pipe' });
  const namesIn = (path: string) => readdirSync(join(folder, path)).filter((name) => !name.startsWith('.'));

  beforeAll(() => {
    writeFileSync(join(folder, 'package.json'), '{ "name": "consumer", "type": "module" }');
    // Electron would keep any runtime that it fetched in this folder.
    const env = {
      ...process.env,
      electron_config_cache: join(folder, 'runtime'),
      ELECTRON_OVERRIDE_DIST_PATH: undefined,
    };
    execSync(`npm install --prefer-offline --no-audit "${source()}"`, { cwd: folder, env, stdio: 'pipe' });
  }, INSTALLING_MS);

  test('it brings only Skia, the types of its schemas, and nothing of the window', () => {
    expect(existsSync(join(folder, 'runtime'))).toBe(false);
    expect(namesIn('node_modules')).toEqual(['@napi-rs', 'terrane', 'zod']);
    expect(namesIn('node_modules/terrane').sort()).toEqual(['LICENSE', 'README.md', 'assets', 'dist', 'package.json']);
    expect(namesIn('node_modules/terrane/assets')).toEqual(['fonts']);
    expect(namesIn('node_modules/terrane/dist')).toContain('LICENSES.md');
  });

  test('the command makes a world and draws it', () => {
    run('npx --no terrane generate --seed 3 --cells 2000 --years 10 -o world.terrane');
    run('npx --no terrane export world.terrane --width 300 -o world.png');
    expect(decode(readFileSync(join(folder, 'world.png'))).width).toBe(300);
  });

  test("the manual's examples print what their comments say", () => {
    expect(examples).toHaveLength(3);
    for (const code of examples) {
      const promised = Array.from(code.matchAll(/^ *\/\/ (.*\n)/gm), ([, line]) => line).join('');
      expect(run('node --input-type=module', code)).toBe(promised);
    }
    expect(decode(readFileSync(join(folder, 'aurelia.png'))).width).toBe(800);
  });

  test("a strict project's compiler takes the examples and a real export, and refuses mistakes", () => {
    const data = run(
      'node --input-type=module',
      `import { editWorld, generateWorld, worldData } from 'terrane';
      const edits = [{ type: 'add-pin', x: 9, y: 9, name: 'A' }, { type: 'annotate', target: 'state', id: 0, note: 'B' }];
      const data = worldData(editWorld(generateWorld({ seed: 3, settings: { cells: 2000 } }), edits).world);
      console.log(JSON.stringify(data, (_key, value) => (Array.isArray(value) ? value.slice(0, 30) : value)));`,
    );
    const files = {
      ...Object.fromEntries(examples.map((code, index) => [`example-${index}.ts`, code])),
      'data.ts': `export const data: import('terrane').WorldData = ${data};`,
      'mistakes.ts': `import { editWorld, exportWorld, generateWorld, searchSeeds } from 'terrane';
        // @ts-expect-error
        editWorld(generateWorld(), [{ type: 'rename', target: 'planet', id: 0 }]);
        // @ts-expect-error
        exportWorld(generateWorld(), 'map.png', { view: 'sideways' });
        // @ts-expect-error
        searchSeeds({ biome: 'jungel', within: 1 });`,
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    const words = [join(PROJECT, 'node_modules/typescript/bin/tsc'), ...STRICT.split(' '), ...Object.keys(files)];
    const { status, stdout } = spawnSync(process.execPath, words, { cwd: folder, encoding: 'utf8' });
    expect([stdout, status]).toEqual(['', 0]);
  });
});
