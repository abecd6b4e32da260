import { InputError } from '../../core/input-error.ts';
import type { LayerWorld } from '../../core/minecraft/layer-world.ts';
import { SIGHT_KINDS, SIGHTS, type SightKind, showsAt } from '../../core/minecraft/sights/kinds.ts';
import { addedAfter } from '../../core/minecraft/sights/versions.ts';
import { parseKind } from './minecraft-world.ts';

/** True is `--structures` with no value. */
export type SightChoice = true | 'all' | SightKind[];

export function parseSights(text: string): SightChoice {
  return text === 'all' ? text : text.split(',').map((part) => parseKind(part, SIGHT_KINDS));
}

/** A kind that was asked for by name is refused if it cannot be drawn, since a picture without it would mislead. */
export function chooseSights(choice: SightChoice, { game, view }: LayerWorld, blocksPerPixel: number): SightKind[] {
  if (choice === true) return view.sights;
  if (choice === 'all') return SIGHT_KINDS;
  for (const kind of choice) {
    const { plural, farthest } = SIGHTS[kind];
    const added = addedAfter(game.version, kind);
    if (added) throw new InputError(`${plural} came in ${added}, and this world is of ${game.version}.`);
    if (!showsAt(kind, blocksPerPixel))
      throw new InputError(`${plural} can be drawn at up to ${farthest} blocks to a pixel, not at ${blocksPerPixel}.`);
  }
  return choice;
}
