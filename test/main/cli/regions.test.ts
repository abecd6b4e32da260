import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadImage } from '@napi-rs/canvas';
import { decode } from 'fast-png';
import { beforeAll, expect, test } from 'vitest';
import { QUIET, scratchShell } from '../terrane.ts';

const { folder, run, read } = scratchShell();

beforeAll(() => {
  expect(run('generate --seed -5 --cells 6000 --template island --years 0 --set states=7 -o world.terrane')).toEqual(
    QUIET,
  );
  writeFileSync(join(folder, 'cut.terrane'), read('world.terrane').subarray(0, 5000));
  copyFileSync(join(folder, 'world.terrane'), join(folder, 'backup'));
});

test('info describes the world', () => {
  expect(JSON.parse(run('info world.terrane --json').stdout)).toMatchObject({
    seed: '-5',
    cells: 6000,
    states: 7,
    settings: { template: 'island' },
  });
  expect(run('info world.terrane').stdout).toMatch(/^States +7$/m);
});

test('the JSON export keeps its contract', () => {
  expect(run('export world.terrane -o world.json')).toEqual(QUIET);
  const { cells, rivers, settlements, states, ...rest } = JSON.parse(read('world.json').toString());
  expect(rest).toMatchObject({ seed: '-5', year: 0, widthKm: 3200, heightKm: 1800, events: [] });
  expect(settlements.filter(({ cell }) => !rest.routes.some((route) => route.cells.includes(cell)))).toEqual([]);
  for (const name of 'x y neighbors elevation surface flowsTo temperature precipitation biome state'.split(' '))
    expect(cells[name]).toHaveLength(6000);
  expect(
    cells.flowsTo.filter((below, cell) =>
      cells.surface[cell] === 'land' ? !cells.neighbors[cell].includes(below) : below !== -1,
    ),
  ).toEqual([]);
  expect(rivers[0]).toEqual({ id: 0, name: expect.any(String), cells: expect.any(Array) });
  expect(states.map(({ capital }) => settlements[capital].state)).toEqual([0, 1, 2, 3, 4, 5, 6]);
});

test('a picture has its size and its colours, and is the same at any number of threads', () => {
  expect(run('export world.terrane --width 1200 --threads 1 -o one.png')).toEqual(QUIET);
  expect(run('--threads 4 export world.terrane --width 1200 --format png -o four')).toEqual(QUIET);
  expect(read('one.png').equals(read('four'))).toBe(true);
  const { width, height, data } = decode(read('one.png'), { checkCrc: true });
  const [red, , blue] = data.subarray(3 * (20 * width + 20));
  expect([width, height]).toEqual([1200, 675]);
  expect(blue).toBeGreaterThan(red + 40);
  expect(data.filter((value, index) => index % 3 === 1 && value > data[index + 1] + 20).length).toBeGreaterThan(
    0.15 * width * height,
  );
});

test.each([
  ['jpg', 'JFIF'],
  ['webp', 'WEBP'],
])('a %s picture has its format and its size', async (extension, mark) => {
  expect(run(`export world.terrane --width 900 --area 0,0,900,600 -o part.${extension}`)).toEqual(QUIET);
  expect(read(`part.${extension}`).toString('latin1', 0, 16)).toContain(mark);
  const { width, height } = await loadImage(read(`part.${extension}`));
  expect([width, height]).toEqual([900, 600]);
});

test("a players' version leaves out the caves, on the map and in its text", () => {
  run('generate --seed 3 --cells 12000 --years 0 -o caves.terrane');
  run('export caves.terrane -o caves.json');
  const { cells, landmarks } = JSON.parse(read('caves.json').toString());
  const { cell } = landmarks.find(({ kind }) => kind === 'cave');
  const cavesIn = (flags: string) => {
    run(
      `export caves.terrane --width 1200 --text-only --area ${cells.x[cell] - 200},${cells.y[cell] - 150},400,300 ${flags} -o caves.svg`,
    );
    return (
      read('caves.svg')
        .toString()
        .match(/ (Cave|Caverns|Grotto)</g)?.length ?? 0
    );
  };
  expect([cavesIn('--style ink') > 0, cavesIn('--style ink --players')]).toEqual([true, 0]);
});

test('simulate goes on exactly as generate would have, and any year can be exported', () => {
  expect(run('simulate world.terrane --years 70 -o seventy.terrane')).toEqual(QUIET);
  expect(run('simulate seventy.terrane -o longer.terrane')).toEqual(QUIET);
  expect(run('generate --seed -5 --cells 6000 --template island --years 570 --set states=7 -o direct.terrane')).toEqual(
    QUIET,
  );
  expect(read('longer.terrane').equals(read('direct.terrane'))).toBe(true);
  for (const format of ['json', 'png']) {
    run(`export seventy.terrane --width 800 -o stopped.${format}`);
    run(`export longer.terrane --width 800 --year 70 -o seen.${format}`);
    expect(read(`seen.${format}`).equals(read(`stopped.${format}`))).toBe(true);
  }
  const { year, events } = JSON.parse(read('seen.json').toString());
  expect([year, events.at(-1).year <= 70, events[0].text]).toEqual([70, true, expect.stringMatching(/^[^{}]+\.$/)]);
});

test('a world is replaced only with --force, and a text seed is its number', () => {
  expect(run('generate --seed hello --cells 1000 -o again.terrane')).toEqual(QUIET);
  expect(JSON.parse(run('info again.terrane --json').stdout).seed).toBe('99162322');
  expect(run('generate --seed=8 --cells 1000 --force -o again.terrane')).toEqual(QUIET);
  expect(JSON.parse(run('info again.terrane --json').stdout).seed).toBe('8');
});

test('an export does not replace its own style file', () => {
  const style = run('style ink').stdout;
  writeFileSync(join(folder, 'own.json'), style);
  expect(run('export world.terrane --style own.json -o own.json').stderr).toContain('is made from "own.json"');
  expect(String(read('own.json'))).toBe(style);
});

test.each([
  ['generate -o world.terrane', 'exists. Add --force'],
  ['generate --cells 99999999 -o new.terrane', 'cells must be a whole number from 1000 to 2000000'],
  ['generate --set moons=2 -o new.terrane', 'no setting "moons"'],
  ['generate --set states -o new.terrane', 'key=value'],
  ['generate -o missing/new.terrane', 'no such file or folder'],
  ['generate --force -o .', 'It is a folder'],
  ['simulate world.terrane -o world.terrane', 'exists. Add --force'],
  ['export world.terrane --year 1 -o new.png', 'has no year 1'],
  ['info missing.terrane', 'no such file or folder'],
  ['info cut.terrane', 'damaged'],
  ['export world.terrane -o new.bmp', 'Cannot tell the format'],
  ['export world.terrane --width 99999 -o new.png', 'width must be from 64'],
  ['export world.terrane --style neon -o new.png', 'atlas, political, parchment, ink, cells'],
  ['export world.terrane --style missing.json -o new.png', 'no such file or folder'],
  ['export world.terrane --hide dragons -o new.png', 'The layers are relief'],
  ['export world.terrane --area 9000,0,100,100 -o new.svg', 'The area must take in'],
  ['export world.terrane --width 20000 -o new.webp', 'width must be from 64 to 15,776'],
  ['export world.terrane --preset a4 --width 900 -o new.png', 'leave out --width and --dpi'],
  ['export world.terrane --grid-px 50 -o new.png', '--grid-px goes with the preset foundry'],
  ['export world.terrane --preset a4 -o new.csv', 'is for pictures'],
  ['export world.terrane --format json -o ./world.terrane --force', 'is made from "./world.terrane"'],
  ['export world.terrane --format json -o new/', "a folder's name"],
  ['edit backup.json --edits world.terrane -o new.terrane', 'Cannot open "backup.json"'],
  ['export world.terrane --format json -o backup', 'is a world file'],
])('%s fails with one plain message and changes nothing', (line, message) => {
  const before = readdirSync(folder);
  const { status, stdout, stderr } = run(line);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(message);
  expect(stderr.trim()).not.toContain('\n');
  expect(readdirSync(folder)).toEqual(before);
  expect(read('world.terrane').equals(read('backup'))).toBe(true);
});
