import type { World } from '../regions/world.ts';
import type { Annals } from '../simulation/annals.ts';
import { expand, referredIds } from '../simulation/spelling.ts';
import { mapNames } from './eras.ts';
import { type Target, tagOf } from './marks.ts';

/** What a player can see or hear of keeps a name of sorts. A hidden thing has none, since any would show that it exists. */
const VEILED_NAMES: Partial<Record<Target, string>> = {
  state: 'an unknown realm',
  river: 'nameless river',
  feature: 'an unknown place',
  ruler: 'an unknown ruler',
  war: 'a nameless war',
  plague: 'a nameless plague',
  language: 'Unknown',
};

function isSecret(world: World, target: Target, id: number): boolean {
  return tagOf(world, target, id).isSecret === true;
}

/** The annals with every phrase that tells of a secret town or fort left empty. */
function veilPhrases(world: World): Annals {
  const { annals } = world.history;
  // Before format 4, a chronicle spelled out a fort's name as it then was.
  const names = [annals, ...world.eras.map((era) => era.annals)]
    .flatMap(({ landmarks }) => landmarks.filter(({ id, kind }) => kind === 'fort' && isSecret(world, 'landmark', id)))
    .map(({ name }) => name);
  const veiled = (phrase: string): string => {
    const whole = expand({ ...annals, world }, phrase);
    const tellsSecret =
      referredIds(whole, 't').some((id) => isSecret(world, 'settlement', id)) ||
      names.some((name) => whole.includes(name));
    return tellsSecret ? '' : phrase;
  };
  return {
    ...annals,
    towns: annals.towns.map((town) => ({ ...town, reason: veiled(town.reason) })),
    landmarks: annals.landmarks.map((landmark) => ({ ...landmark, reason: veiled(landmark.reason) })),
    wars: annals.wars.map((war) => ({ ...war, name: veiled(war.name) })),
    events: annals.events.map((event) => ({ ...event, text: veiled(event.text), cause: veiled(event.cause) })),
  };
}

/** The world as players may read of it: with no notes, no secret name, and no sentence about a hidden place. */
export function veil(world: World): World {
  const { tags, placards } = world.marks;
  const marks = {
    tags: Object.fromEntries(
      Object.entries(tags).map(([key, { note: _note, ...tag }]) => [
        key,
        tag.isSecret ? { isSecret: true, name: VEILED_NAMES[key.split(' ')[0] as Target] } : tag,
      ]),
    ),
    placards: placards.filter(({ target, id }) => !isSecret(world, target, id)),
  };
  const history = { ...world.history, annals: veilPhrases(world) };
  return mapNames({ ...world, marks, history }, (target, id, name) =>
    isSecret(world, target, id) ? (VEILED_NAMES[target] ?? '') : name,
  );
}
