import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Arch } from 'electron-builder';

const SYSTEM_LIBRARIES = { darwin: '', linux: '-gnu', win32: '-msvc' };

/** Runs before each package is made. npm installs Skia only for this machine, and a package needs its target's. */
export default function installSkia({ electronPlatformName, arch }) {
  const name = `@napi-rs/canvas-${electronPlatformName}-${Arch[arch]}${SYSTEM_LIBRARIES[electronPlatformName]}`;
  const folder = join('node_modules', name);
  if (existsSync(join(folder, 'package.json'))) return;
  const { version } = JSON.parse(readFileSync('node_modules/@napi-rs/canvas/package.json', 'utf8'));
  mkdirSync(folder, { recursive: true });
  const tarball = execSync(`npm pack --silent ${name}@${version}`, { cwd: folder, encoding: 'utf8' }).trim();
  execSync(`tar -xzf ${tarball} --strip-components=1`, { cwd: folder });
  rmSync(join(folder, tarball));
}
