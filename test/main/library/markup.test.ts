import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../scratch.ts';
import { library } from './built.ts';

// The tests of each format cover the names of towns, states and rivers. These cover the rest of what a user writes.

const TEXT = '"/><u>[a](b)&';
const NOTE = `${TEXT}\n\n# Heading\n<script>\n---\n    code`;

const folder = scratchFolder();
const { world } = library.editWorld(library.generateWorld({ seed: TEXT, years: 0, settings: { cells: 2000 } }), [
  { type: 'add-pin', x: 800, y: 800, name: `Pin ${TEXT}` },
  { type: 'add-label', x: 2000, y: 1000, name: `Label ${TEXT}` },
  { type: 'annotate', target: 'settlement', id: 0, note: NOTE },
  { type: 'annotate', target: 'state', id: 0, note: NOTE },
]);

async function exported(name: string, options: object = {}) {
  await library.exportWorld(world, join(folder, name), options);
  return readFileSync(join(folder, name), 'utf8');
}

function xmlText(xml: string) {
  expect(xml.match(/<u>|<script|&(?!#?\w+;)/gi)).toBeNull();
  const named = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };
  return xml.replace(/&(#?)(\w+);/g, (_, hash, name) => (hash ? String.fromCodePoint(Number(name)) : named[name]));
}

test('a pin, a label and a title stay text in an SVG', async () => {
  const text = xmlText(await exported('map.svg', { width: 1600, textOnly: true, title: `Title ${TEXT}` }));
  for (const kind of ['Pin', 'Label', 'Title']) expect(text.toLowerCase()).toContain(`${kind} ${TEXT}`.toLowerCase());
});

test("the file's own name stays text in a Tiled map", async () => {
  expect(xmlText(await exported("Salt & Stone's.tmx", { gridKm: 200 }))).toContain("Salt & Stone's.tileset.png");
});

test('a note, a pin and a seed stay text in the gazetteer', async () => {
  const markdown = await exported('gazetteer.md');
  expect(markdown.replace(/\\(.)/g, '$1')).toContain(`${TEXT} # Heading <script> --- code`);
  expect(markdown.replace(/\\./g, '').match(/<u>|<script>|\[a\]|^# Heading|^---|^ {4}code/gm)).toBeNull();
});
