import { findCell } from '../../geometry/mesh.ts';
import type { Point } from '../../geometry/plane.ts';
import { nameFeature } from '../../regions/names.ts';
import type { Ending } from '../../regions/naming/language.ts';
import { streamOf } from '../../regions/streams.ts';
import type { World } from '../../regions/world.ts';
import type { Moment } from '../../simulation/moment.ts';
import { countOf, quote, sentence } from '../../simulation/phrases.ts';
import { languageAt } from '../../simulation/places.ts';
import { createCoiner } from '../../simulation/simulate.ts';
import { capitalize } from '../../wording.ts';
import type { EditOf } from '../edits.ts';
import { mapNames } from '../eras.ts';
import { type Reference, retag } from '../marks.ts';
import type { Workshop } from '../workshop.ts';

/** A new name in the language of a place. An `id` is needed only for a feature, a landmark or a ruler. */
export function rollName(moment: Moment, { target, id, x, y }: Reference & Point): string {
  const { world } = moment;
  const random = streamOf(world.recipe, `name ${world.deeds.length}`);
  const language = languageAt(moment, findCell(world.mesh, x, y));
  const coin = (ending: Ending): string => createCoiner(moment)(language, ending, random);
  if (target === 'feature') return nameFeature(world.features[id].kind, coin, random);
  if (target === 'landmark') return `${coin('waterEndings')} ${capitalize(moment.landmarks[id].kind)}`;
  if (target === 'road') return `${coin('waterEndings')} Way`;
  if (target === 'ruler') return `${moment.rulers[id].title} ${coin('waterEndings')}`;
  if (target === 'war' || target === 'plague') return `the ${coin('waterEndings')} ${capitalize(target)}`;
  if (target === 'state' || target === 'map') return coin('landEndings');
  return coin(target === 'river' || target === 'language' ? 'waterEndings' : 'townEndings');
}

export function rename(world: World, { target, id, name, inEveryYear }: EditOf<'rename'> & { name: string }): World {
  const { marks } = world;
  if (target === 'pin' || target === 'label') {
    const placards = marks.placards.map((placard) => (placard.id === id ? { ...placard, name } : placard));
    return { ...world, marks: { ...marks, placards } };
  }
  const tagged = { ...world, marks: retag(marks, { target, id }, { name, isNamedInEveryYear: inEveryYear }) };
  const written = target === 'landmark' ? quote(name) : name;
  return mapNames(tagged, (otherTarget, otherId, old) => (otherTarget === target && otherId === id ? written : old));
}

/** Names the rivers and features that changed ground has brought into being. */
export function nameNewcomers(shop: Workshop): void {
  const { world, before } = shop;
  const { names } = world;
  const coinAt = (cell: number, ending: Ending): string => shop.coin(languageAt(shop, cell), ending);
  const rivers = world.rivers.map(({ id, cells }) => names.rivers[id] ?? coinAt(cells[0], 'waterEndings'));
  const features = world.features.map(
    ({ id, kind, cell }) => names.features[id] ?? nameFeature(kind, (ending) => coinAt(cell, ending), shop.random),
  );
  world.names = { ...names, rivers, features };
  const dried = before.rivers.filter(({ id, cells }) => cells.length > 0 && world.rivers[id].cells.length === 0);
  if (dried.length > 1) shop.notes.push(sentence(`${countOf(dried.length, 'river')} no longer run`));
  else if (dried.length > 0) shop.notes.push(`The ${names.rivers[dried[0].id]} no longer runs.`);
}
