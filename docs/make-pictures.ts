import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { TemplateName } from '../core/regions/terrain/templates.ts';
import { makeWindowPictures } from './window-pictures.ts';

// Makes the app's icon, its template pictures, the gallery and the pictures of the window again. Run it from the
// project's root, after a build.

const TEMPLATE_SEEDS: Record<TemplateName | 'blank', string> = {
  continents: '5',
  archipelago: '4',
  island: '2',
  pangaea: '3',
  'inland-sea': '3',
  blank: '1',
};

const GALLERY = {
  atlas: { seed: 'Aurelia', template: 'continents', options: '--style atlas' },
  'atlas-close': {
    seed: 'Aurelia',
    template: 'continents',
    options: '--area 1100,450,800,450 --grid hex --grid-km 40',
  },
  political: { seed: 'Meridian', template: 'inland-sea', options: '--style political --show legend' },
  parchment: { seed: 'Westmarch', template: 'island', options: '--style parchment' },
  ink: { seed: 'Westmarch', template: 'island', options: '--style ink --area 1000,500,1200,675' },
  traffic: { seed: 'Aurelia', template: 'continents', options: '--view traffic' },
};

async function writeScaled(source: string, target: string, width: number, height: number): Promise<void> {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(await loadImage(readFileSync(source)), 0, 0, width, height);
  writeFileSync(target, await canvas.encode('png'));
}

function terrane(...words: string[]): void {
  execFileSync(process.execPath, ['dist/cli.js', ...words], { stdio: 'inherit' });
}

const scratch = mkdtempSync(join(tmpdir(), 'terrane-'));
for (const [template, seed] of Object.entries(TEMPLATE_SEEDS)) {
  const [world, picture] = ['terrane', 'png'].map((extension) => join(scratch, `${template}.${extension}`));
  terrane('generate', '--seed', seed, '--template', template, '--cells', '20000', '--years', '0', '-o', world);
  terrane('export', world, '--bare', '--width', '512', '-o', picture);
  await writeScaled(picture, `assets/templates/${template}.png`, 256, 144);
}
for (const [name, { seed, template, options }] of Object.entries(GALLERY)) {
  const world = join(scratch, `${name}.terrane`);
  terrane('generate', '--seed', seed, '--template', template, '-o', world);
  terrane('export', world, '--width', '1400', ...options.split(' '), '-o', `docs/gallery/${name}.webp`);
}
rmSync(scratch, { recursive: true });
await writeScaled('assets/icon.svg', 'assets/icon.png', 1024, 1024);
await makeWindowPictures();
