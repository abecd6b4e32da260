import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createAlmanac } from '../../../core/almanac/almanac.ts';
import { listMoment } from '../../../core/almanac/listing.ts';
import { surveyWorld } from '../../../core/cartography/chart.ts';
import { applyEdit, applyEdits } from '../../../core/editing/apply.ts';
import { entriesOf } from '../../../core/editing/catalogue.ts';
import { LORE } from '../../../core/editing/marks.ts';
import { remakeWorld, replan } from '../../../core/editing/remake.ts';
import { veil } from '../../../core/editing/veil.ts';
import { decodeWorld } from '../../../core/formats/world-file.ts';
import { worldJson } from '../../../core/formats/world-json.ts';
import { generateWorld } from '../../../core/regions/pipeline.ts';
import { rollAgain } from '../../../core/regions/recipe.ts';
import type { World } from '../../../core/regions/world.ts';
import { momentOf } from '../../../core/simulation/moment.ts';
import { expand, referredIds, spell } from '../../../core/simulation/spelling.ts';
import { hashWorld, makeWorld } from '../worlds.ts';

const world = makeWorld(77, { cells: 5000, wars: 2, plagues: 2 }, 250);
const moment = momentOf(world);
const reigning = entriesOf(moment, 'ruler').find(({ kind }) => kind === 'ruler');

function dataOf(shown: World, isForPlayers = false, year?: number) {
  const then = momentOf(isForPlayers ? veil(shown) : shown, year);
  const { cells: _cells, ...data } = JSON.parse([...worldJson(then, listMoment(then, isForPlayers))].join(''));
  return data;
}

const textOf = (...given: Parameters<typeof dataOf>) => JSON.stringify(dataOf(...given));
const renaming = ({ target, id }, name: string) => ({ type: 'rename', target, id, name });
const hiding = ({ target, id }) => ({ type: 'annotate', target, id, isSecret: true });
const renamingAll = (of: World) =>
  LORE.flatMap((target) => entriesOf(momentOf(of), target).map((entry) => renaming(entry, `${target} #${entry.id}`)));

/** The world with its chronicle as format 3 wrote it. */
function spelledOut(of: World): World {
  const { annals } = of.history;
  const names = { ...annals, world: of };
  const written = (phrase: string) => expand(names, phrase).replace(/\{[kl]\d+\}/gi, (lore) => spell(names, lore));
  const events = annals.events.map((event) => ({ ...event, text: written(event.text), cause: written(event.cause) }));
  const wars = annals.wars.map((war) => ({ ...war, name: written(war.name) }));
  return { ...of, history: { ...of.history, annals: { ...annals, events, wars } } };
}

test.each([
  ['a new world', async () => world],
  ['a world of format 3', () => decodeWorld(readFileSync('test/fixtures/format-3/region.terrane'))],
])('once all the lore of %s is renamed, none of its old names is left', async (_title, open) => {
  const before = (await open()) as World;
  const old = LORE.flatMap((target) => entriesOf(momentOf(before), target).map(({ name }) => name.toLowerCase()));
  const told = (of: World) => JSON.stringify(dataOf(of).events).toLowerCase();
  const oldIn = (text: string) => old.filter((name) => new RegExp(`\\b${name}\\b`).test(text));
  expect(oldIn(told(before)).length).toBeGreaterThan(2);
  expect(oldIn(told(applyEdits(before, renamingAll(before)).world))).toEqual([]);
});

test('a chronicle that spells its lore out follows each new name just as one that refers to it', () => {
  const edits = renamingAll(world);
  const [linked, spelled] = [world, spelledOut(world)].map((of) => textOf(applyEdits(of, edits).world).toLowerCase());
  expect(world.history.annals.rulers.some(({ numeral }) => numeral > 2)).toBe(true);
  expect(spelled.split('},{')).toEqual(linked.split('},{'));
});

test('a name stays text, takes a capital at the start of a sentence, and holds in every year', () => {
  const opening = moment.events.find(({ text }) => text.startsWith('{W'));
  const [id] = referredIds(opening.text, 'w');
  const renamed = applyEdit(world, renaming({ target: 'war', id }, 'the {t0} $& {{ Affair')).world;
  const data = dataOf(renamed, false, opening.year);
  expect(data.wars[id].name).toBe('the {t0} $& {{ Affair');
  expect(data.events[opening.id].text).toMatch(/^The \{t0\} \$& \{\{ Affair /);
});

test('the chronicle follows the name of a fort', () => {
  const building = moment.events.find(({ text }) => spell(moment, text).includes('Fort '));
  const [id] = referredIds(building.text, 'm');
  const renamed = applyEdit(world, renaming({ target: 'landmark', id }, 'Last Gate')).world;
  expect(dataOf(renamed).events[building.id].text).toContain('Last Gate');
});

test('a renamed ruler is found, has a card, and changes nothing else of later history', () => {
  const renamed = applyEdit(world, renaming(reigning, 'Pontiff Mab')).world;
  const almanac = createAlmanac(surveyWorld(renamed));
  const [found] = almanac.find(250, 'mab');
  const { cards } = almanac.inspect(250, { ...found, reachKm: 0, lore: [found] });
  expect(cards[0]).toMatchObject({ kind: 'Ruler', title: 'Pontiff Mab' });
  expect(JSON.stringify(cards.find(({ kind }) => kind === 'State').facts)).toContain('Pontiff Mab');
  const [plain, own] = [world, renamed].map((previous) => generateWorld({ ...world.recipe, years: 330 }, { previous }));
  expect(hashWorld(own).history).toEqual(hashWorld(plain).history);
});

test("a new history gives a reigning ruler's name to the one in that place, and says that a war is gone", () => {
  const war = entriesOf(moment, 'war').at(-1);
  const edited = applyEdits(world, [renaming(reigning, 'Pontiff Mab'), renaming(war, 'the Feud')]).world;
  expect(hashWorld(remakeWorld(edited).world)).toEqual(hashWorld(edited));
  const { world: remade, discarded } = remakeWorld(replan(edited, rollAgain(edited.recipe, 'history')));
  expect(dataOf(remade).states.map(({ ruler }) => ruler)).toContain('Pontiff Mab');
  expect(discarded).toEqual([`Rename ${war.name} to the Feud. The new history has no such war.`]);
});

test('a shorter history says that it lacks a ruler, and does not give the name to a forebear', () => {
  const edited = applyEdit(world, renaming(reigning, 'Pontiff Mab')).world;
  const { discarded } = remakeWorld(replan(edited, { ...edited.recipe, years: 50 }));
  expect(discarded).toEqual([`Rename ${reigning.name} to Pontiff Mab. The new history has no such ruler.`]);
});

test.each([
  ['refers to it', world],
  ['spells it out', spelledOut(world)],
])('players are told no secret lore by a chronicle that %s', (_title, before) => {
  const secrets = LORE.map((target) => (target === 'ruler' ? reigning : entriesOf(moment, target)[0]));
  const edited = applyEdits(
    before,
    secrets.map(({ target, id }) => ({ type: 'annotate', target, id, isSecret: true, note: 'Hidden note' })),
  ).world;
  const toldIn = (text: string) =>
    [...secrets.map(({ name }) => name), 'Hidden note'].filter((name) =>
      new RegExp(`\\b${name}\\b(?! [IVX]+\\b| of \\d)`, 'i').test(text),
    );
  expect(toldIn(textOf(edited))).toHaveLength(5);
  expect(toldIn(textOf(edited, true))).toEqual([]);
});

test('players hear of no war that is named for a secret town', () => {
  const war = moment.wars.find(({ name }) => referredIds(name, 't').length > 0);
  const [id] = referredIds(war.name, 't');
  const edited = applyEdit(world, { type: 'annotate', target: 'settlement', id, isSecret: true }).world;
  const { wars, events } = dataOf(edited, true);
  const ofWar = moment.events.filter(({ text }) => referredIds(text, 'w').includes(war.id)).map((event) => event.id);
  expect(ofWar).not.toEqual([]);
  expect(events.filter((event) => ofWar.includes(event.id))).toEqual([]);
  expect(wars.map((other) => other.id)).not.toContain(war.id);
});

test('players hear of that war under a name that the user has given it', () => {
  const war = moment.wars.find(({ name }) => referredIds(name, 't').length > 0);
  const edited = applyEdits(world, [
    hiding({ target: 'settlement', id: referredIds(war.name, 't')[0] }),
    renaming({ target: 'war', id: war.id }, 'the Pepper War'),
  ]).world;
  expect(dataOf(edited, true).wars).toContainEqual(expect.objectContaining({ id: war.id, name: 'the Pepper War' }));
});

test.each([
  ['refers to it', world],
  ['spells it out', spelledOut(world)],
])('a secret fort takes only its own news from a chronicle that %s', (_title, before) => {
  const [id] = moment.events.filter(({ kind }) => kind === 'battle').flatMap(({ text }) => referredIds(text, 'm'));
  const fort = { target: 'landmark', id };
  const ofFort = moment.events.filter(({ text }) => referredIds(text, 'm').includes(id)).map((event) => event.id);
  const edited = applyEdits(before, [renaming(fort, 'War'), hiding(fort)]).world;
  const idsOf = (of: World) => dataOf(of, true).events.map((event) => event.id);
  expect(ofFort).not.toEqual([]);
  expect(idsOf(edited)).toEqual(idsOf(before).filter((event) => !ofFort.includes(event)));
});

test('players are not told who rules a secret state', () => {
  const edited = applyEdit(world, hiding({ target: 'state', id: moment.rulers[reigning.id].state })).world;
  expect([textOf(edited).includes(reigning.name), textOf(edited, true).includes(reigning.name)]).toEqual([true, false]);
});

test('a secret stays with the living one of two rulers of one name, in a new history', () => {
  const edited = applyEdits(world, [
    renaming({ target: 'ruler', id: 0 }, 'the Usurper'),
    renaming(reigning, 'the Usurper'),
    hiding(reigning),
  ]).world;
  const remade = remakeWorld(replan(edited, rollAgain(edited.recipe, 'history'))).world;
  const rulersOf = (isForPlayers: boolean) => dataOf(remade, isForPlayers).states.map(({ ruler }) => ruler);
  expect(rulersOf(false)).toContain('the Usurper');
  expect(rulersOf(true)).not.toContain('the Usurper');
});
