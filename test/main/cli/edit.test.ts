import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { scratchShell, terrane } from '../terrane.ts';

const { folder, run, read } = scratchShell();
const DONE = { status: 0, stderr: '' };

function edit(name: string, edits: unknown[]) {
  writeFileSync(join(folder, `${name}.edits`), JSON.stringify(edits));
  const result = run(`edit world.terrane --edits ${name}.edits -o ${name}.terrane`);
  expect(result).toMatchObject(DONE);
  return result.stdout;
}

/** All the text files of an export, joined. */
function exported(name: string, format: string, ...options: string[]) {
  const place = [name, format, ...options].join('_');
  mkdirSync(join(folder, place));
  const output = join(place, format === 'tiled' ? 'map.tmx' : 'map');
  expect(terrane(folder, 'export', `${name}.terrane`, '--format', format, ...options, '-o', output)).toMatchObject(
    DONE,
  );
  const files = readdirSync(join(folder, place)).filter((file) => !file.endsWith('.png'));
  return files.map((file) => read(join(place, file)).toString()).join('\n');
}

const jsonOf = (name: string, ...options: string[]) => JSON.parse(exported(name, 'json', ...options));
const withId = (things, id: number) => things.find((thing) => thing.id === id);
const placeOf = ({ cell }) => ({ x: first.cells.x[cell], y: first.cells.y[cell] });

let first: ReturnType<typeof jsonOf>;

beforeAll(() => {
  expect(
    run('generate --seed 42 --cells 5000 --years 30 --set settlements=80 --set states=6 -o world.terrane'),
  ).toMatchObject(DONE);
  first = jsonOf('world');
});

test('a rename changes one name, and a raise moves only the ground under it', () => {
  const town = first.settlements.find(({ id, kind }) => id !== 7 && kind === 'port');
  const { x, y } = placeOf(town);
  const notice = edit('two', [
    { type: 'rename', target: 'settlement', id: 7, name: 'New Haven' },
    { type: 'raise', x: 410, y: 220, radiusKm: 40, metres: -3000 },
    { type: 'raise', x, y, radiusKm: 40, metres: -3000 },
  ]);
  const { cells, settlements } = jsonOf('two');
  const awayKm = (cell: number) =>
    Math.min(Math.hypot(cells.x[cell] - x, cells.y[cell] - y), Math.hypot(cells.x[cell] - 410, cells.y[cell] - 220));
  const farTowns = (towns) =>
    towns.filter(({ id, cell }) => id !== 7 && awayKm(cell) > 200).map(({ id, name, cell }) => [id, name, cell]);
  expect(withId(settlements, 7).name).toBe('New Haven');
  expect(cells.surface[town.cell]).toBe('sea');
  expect(notice).toContain(town.name);
  expect(settlements.filter(({ cell }) => cells.surface[cell] !== 'land')).toEqual([]);
  expect(farTowns(settlements)).toEqual(farTowns(first.settlements));
  expect(
    cells.elevation.filter((metres, cell) => awayKm(cell) > 200 && metres !== first.cells.elevation[cell]),
  ).toEqual([]);
});

test('an empty list gives the same file', () => {
  expect(edit('same', [])).toBe('');
  expect(read('same.terrane').equals(read('world.terrane'))).toBe(true);
});

test('an earlier year is as it was', () => {
  edit('later', [
    { type: 'rename', target: 'settlement', id: 7, name: 'New Haven' },
    { type: 'rename', target: 'river', id: 0, name: 'Longwater' },
    { type: 'sea', ...placeOf(first.settlements[0]), radiusKm: 150 },
    { type: 'remove', target: 'state', id: 2 },
  ]);
  expect(jsonOf('later', '--year', '29')).toEqual(jsonOf('world', '--year', '29'));
});

test('further history keeps a locked town and a given name', () => {
  expect(run('simulate world.terrane --years 400 -o fate.terrane')).toMatchObject(DONE);
  const fate = jsonOf('fate');
  const doomed = first.settlements.filter(({ id }) => withId(fate.ruins, id));
  expect(doomed).not.toEqual([]);
  edit('kept', [
    ...doomed.map(({ id }) => ({ type: 'annotate', target: 'settlement', id, isLocked: true })),
    { type: 'rename', target: 'settlement', id: 7, name: 'New Haven' },
  ]);
  expect(run('simulate kept.terrane --years 400 -o further.terrane')).toMatchObject(DONE);
  const { year, settlements, ruins } = jsonOf('further');
  expect(year).toBe(430);
  for (const { id, cell } of doomed) expect(withId(settlements, id)).toMatchObject({ cell });
  expect(withId([...settlements, ...ruins], 7).name).toBe('New Haven');
});

test('new states keep the land, and a locked state its name and borders', () => {
  const { id, name } = first.states[1];
  edit('locked', [{ type: 'annotate', target: 'state', id, isLocked: true }]);
  expect(run('edit locked.terrane --reroll states -o rolled.terrane')).toMatchObject(DONE);
  const { cells, states } = jsonOf('rolled');
  const namesakes = states.filter((state) => state.name === name);
  for (const field of ['elevation', 'surface', 'biome', 'flowsTo']) expect(cells[field]).toEqual(first.cells[field]);
  expect(cells.state).not.toEqual(first.cells.state);
  expect(namesakes).toHaveLength(1);
  expect(cells.state.filter((holder, cell) => first.cells.state[cell] === id && holder !== namesakes[0].id)).toEqual(
    [],
  );
});

test('a change that would discard an edit takes --discard', () => {
  edit('river', [{ type: 'rename', target: 'river', id: 0, name: 'Longwater' }]);
  const line = 'edit river.terrane --set template=blank -o drowned.terrane';
  const refusal = run(line);
  expect(refusal.status).toBe(1);
  expect(refusal.stderr).toContain('--discard');
  expect(refusal.stderr).toContain('There is no river in its place.');
  expect(existsSync(join(folder, 'drowned.terrane'))).toBe(false);
  expect(run(`${line} --discard`)).toMatchObject(DONE);
  expect(jsonOf('drowned').rivers).toEqual([]);
});

test('the edits may have a byte-order mark and CRLF', () => {
  const text = JSON.stringify([{ type: 'rename', target: 'settlement', id: 7, name: 'Ærø' }], null, 2);
  writeFileSync(join(folder, 'notepad.edits'), `\uFEFF${text}\n`.replaceAll('\n', '\r\n'));
  expect(run('edit world.terrane --edits notepad.edits -o notepad.terrane')).toMatchObject(DONE);
  expect(withId(jsonOf('notepad').settlements, 7).name).toBe('Ærø');
});

const GOOD = { type: 'rename', target: 'settlement', id: 7, name: 'New Haven' };

test.each([
  ['an unknown type', [GOOD, { type: 'flood' }], /Edit 2: "type" must be one of raise, /],
  ['an unknown field', [{ ...GOOD, colour: 'red' }], /Edit 1: .*no field "colour"/],
  ['no id', [{ ...GOOD, id: undefined }], /Edit 1: "id" must be a whole number/],
  ['an id that the world lacks', [GOOD, { ...GOOD, id: 9999 }], /Edit 2: There is no settlement with the id 9999/],
  ['a place off the map', [{ type: 'raise', x: 9000, y: 220, radiusKm: 40 }], /Edit 1: .* is off the map/],
  ['what is not a list', GOOD, /must be a JSON list/],
])('%s is refused in one line, and nothing is written', (_, edits, cause) => {
  writeFileSync(join(folder, 'bad.edits'), JSON.stringify(edits));
  const before = readdirSync(folder);
  const { status, stdout, stderr } = run('edit world.terrane --edits bad.edits -o bad.terrane');
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(cause);
  expect(stderr.trimEnd().split('\n')).toHaveLength(1);
  expect(readdirSync(folder)).toEqual(before);
});

describe('a name with markup and braces stays text', () => {
  const NAME = '<b>{t1}&';

  beforeAll(() => {
    const name = NAME;
    edit('markup', [
      { type: 'rename', target: 'settlement', id: first.states[0].capital, name, inEveryYear: true },
      { type: 'rename', target: 'state', id: first.states[0].id, name, inEveryYear: true },
      { type: 'rename', target: 'landmark', id: first.landmarks[0].id, name },
      { type: 'rename', target: 'map', id: 0, name },
      { type: 'add-pin', x: 100, y: 100, name },
    ]);
  });

  test('in JSON', () => {
    const { settlements, states, landmarks, pins } = jsonOf('markup');
    const things = [withId(settlements, states[0].capital), states[0], landmarks[0], pins[0]];
    expect(things.map(({ name }) => name)).toEqual([NAME, NAME, NAME, NAME]);
  });

  test('in SVG', () => {
    const svg = exported('markup', 'svg', '--text-only', '--width', '800');
    expect(svg).toMatch(/&(lt|#60);b&(gt|#62);\{t1\}&(amp|#38);/);
    expect(svg.match(/<b>|&(?!#?\w+;)/gi)).toBeNull();
  });

  test.each(['settlements-csv', 'states-csv'])('in %s', (format) => {
    expect(exported('markup', format)).toMatch(/,"?<b>\{t1\}&"?,/);
  });

  test('in Markdown', () => {
    const markdown = exported('markup', 'gazetteer');
    expect(markdown.replace(/\\(.)/g, '$1').replaceAll('&lt;', '<').replaceAll('&gt;', '>')).toContain(NAME);
    expect(markdown.match(/(?<!\\)<b>/g)).toBeNull();
  });
});

describe("a players' export", () => {
  const NOTE = 'Whispered';
  let secrets: string[];

  beforeAll(() => {
    // A capital, and a state that is not its own, so that neither is hidden merely because the other is.
    const [town, state, river] = [withId(first.settlements, first.states[0].capital), first.states[1], first.rivers[0]];
    const hide = (target: string, id: number) => ({ type: 'annotate', target, id, isSecret: true, note: NOTE });
    secrets = [town.name, state.name, river.name, 'Hoardstone', 'Dragonreach', NOTE];
    edit('secret', [
      { type: 'add-pin', ...placeOf(first.settlements[3]), name: 'Hoardstone' },
      { type: 'add-label', x: 1600, y: 900, name: 'Dragonreach' },
      { type: 'add-pin', x: 300, y: 300, name: 'Openmark' },
      hide('settlement', town.id),
      hide('state', state.id),
      hide('river', river.id),
      hide('pin', 0),
      hide('label', 1),
      { type: 'annotate', target: 'pin', id: 2, note: NOTE },
      { type: 'annotate', target: 'settlement', id: 7, note: NOTE },
      { type: 'annotate', target: 'map', id: 0, note: NOTE },
    ]);
  });

  const secretsIn = (text: string) => secrets.filter((secret) => new RegExp(`\\b${secret}\\b`, 'i').test(text));

  test("is all that lacks the secrets: the game master's has them", () => {
    expect(secretsIn(exported('secret', 'json'))).toEqual(secrets);
  });

  test.each(['json', 'geojson', 'gazetteer', 'svg', 'settlements-csv', 'states-csv', 'hexes-csv', 'tiled'])(
    'as %s holds no secret name and no note',
    (format) => {
      const options = format === 'svg' ? ['--text-only', '--width', '1600'] : [];
      const text = exported('secret', format, '--players', ...options).replace(/base64,[^"')]+/g, '');
      expect(secretsIn(text)).toEqual([]);
      expect(first.settlements.some(({ name }) => text.includes(name))).toBe(true);
    },
  );
});
