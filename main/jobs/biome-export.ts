import { InputError } from '../../core/input-error.ts';
import type { Area } from '../../core/layers/patch.ts';
import type { LayerWorld } from '../../core/minecraft/layer-world.ts';
import { SIGHT_KINDS, SIGHTS, type SightKind, showsAt } from '../../core/minecraft/sights/kinds.ts';
import { addedAfter } from '../../core/minecraft/sights/versions.ts';
import type { LayerExport } from '../../core/protocol.ts';

export type SightChoice = true | 'all' | SightKind[];

export interface BiomePictureOptions {
  /** In cells of the scale. */
  area: Area;
  relief?: boolean;
  /** The icons to draw. True is the kinds that the world has switched on. */
  structures?: SightChoice;
  pins?: boolean;
  grid?: boolean;
  legend?: boolean;
}

/** A kind that was asked for by name is refused if it cannot be drawn, since a picture without it would mislead. */
function chooseSights(choice: SightChoice, { game, view }: LayerWorld, blocksPerPixel: number): SightKind[] {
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

export function planBiomePicture(world: LayerWorld, blocksPerCell: number, options: BiomePictureOptions): LayerExport {
  return {
    kind: 'layers',
    format: 'png',
    area: options.area,
    blocksPerCell,
    hasRelief: options.relief,
    sights: options.structures && chooseSights(options.structures, world, blocksPerCell),
    hasPins: options.pins,
    hasGrid: options.grid,
    hasLegend: options.legend,
  };
}
