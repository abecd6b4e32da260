import type { World } from '../regions/world.ts';
import type { Annals } from '../simulation/annals.ts';
import { refer } from '../simulation/phrases.ts';
import { expand, referredIds } from '../simulation/spelling.ts';
import { mapNames } from './eras.ts';
import { keyOf, type Marks, type Target, tagOf } from './marks.ts';

/** What a player can see or hear of keeps a name of sorts. A hidden thing has none, since any would show that it exists. */
const VEILED_NAMES: Partial<Record<Target, string>> = {
  state: 'an unknown realm',
  river: 'nameless river',
  feature: 'an unknown place',
  ruler: 'an unknown ruler',
  war: 'the Nameless War',
  plague: 'the Nameless Plague',
  language: 'Foreign',
};

function isSecret(world: World, target: Target, id: number): boolean {
  return tagOf(world, target, id).isSecret === true;
}

/** The annals with every phrase that tells of a secret town or landmark left empty. */
function veilPhrases(world: World): Annals {
  const { annals } = world.history;
  const tellsSecret = (phrase: string): boolean =>
    referredIds(phrase, 'm').some((id) => isSecret(world, 'landmark', id)) ||
    referredIds(expand({ ...annals, world }, phrase), 't').some((id) => isSecret(world, 'settlement', id));
  const veiled = (phrase: string): string => (tellsSecret(phrase) ? '' : phrase);
  // Before format 4, a chronicle spelled out a fort's name, in events that were all at the fort.
  const secretForts = [annals, ...world.eras.map((era) => era.annals)].flatMap(({ landmarks }) =>
    landmarks.filter(({ id, kind }) => kind === 'fort' && isSecret(world, 'landmark', id)),
  );
  return {
    ...annals,
    towns: annals.towns.map((town) => ({ ...town, reason: veiled(town.reason) })),
    landmarks: annals.landmarks.map((landmark) => ({ ...landmark, reason: veiled(landmark.reason) })),
    wars: annals.wars.map((war) => ({ ...war, name: tellsSecret(refer.war(war.id)) ? '' : war.name })),
    events: annals.events.map((event) => ({
      ...event,
      text: secretForts.some(({ cell }) => cell === event.cell) ? '' : veiled(event.text),
      cause: veiled(event.cause),
    })),
  };
}

/** The world's tags, in which a secret state's rulers are secret too. */
function tagsWithRulers(world: World): Marks['tags'] {
  const rulers = world.history.annals.rulers.filter(({ state }) => isSecret(world, 'state', state));
  const secrets = rulers.map(({ id }) => [keyOf({ target: 'ruler', id }), { isSecret: true }]);
  return { ...world.marks.tags, ...Object.fromEntries(secrets) };
}

/** The world as players may read of it: with no notes, no secret name, and no sentence about a hidden place. */
export function veil(world: World): World {
  const marks = {
    tags: Object.fromEntries(
      Object.entries(tagsWithRulers(world)).map(([key, { note: _note, ...tag }]) => [
        key,
        tag.isSecret ? { isSecret: true, name: VEILED_NAMES[key.split(' ')[0] as Target] } : tag,
      ]),
    ),
    placards: world.marks.placards.filter(({ target, id }) => !isSecret(world, target, id)),
  };
  const history = { ...world.history, annals: veilPhrases(world) };
  return mapNames({ ...world, marks, history }, (target, id, name) =>
    isSecret(world, target, id) ? (VEILED_NAMES[target] ?? '') : name,
  );
}
