import { followGround, type GroundEdit, roughGround } from '../editing/ground/follow.ts';
import type { World } from '../regions/world.ts';
import { chartStreams } from './chart/rivers.ts';
import { traceShores } from './chart/shores.ts';
import type { LandChart } from './chart.ts';
import type { Frame } from './frame.ts';
import { createGroundPainter } from './ground.ts';
import { appearanceOf, type Look } from './look.ts';

export interface DraftRequest {
  /** The stroke so far. */
  edit: GroundEdit;
  look: Look;
  frame: Frame;
  /** Whether rain, rivers and biomes are to follow it, which takes longer. */
  isFollowed: boolean;
}

/** What a stroke that is still being painted would do. */
export interface Draft {
  /** RGBA rows of the ground. */
  pixels: Uint8ClampedArray;
  /** Of the whole map, if the stroke was followed. */
  lines?: Pick<LandChart, 'coasts' | 'lakes' | 'streams'>;
}

export function draftStroke(before: World, { edit, look, frame, isFollowed }: DraftRequest): Draft {
  const world = isFollowed ? followGround(before, edit) : roughGround(before, edit);
  const { coasts, lakes, shoreIndex } = traceShores(world);
  return {
    pixels: createGroundPainter(world, { coasts, lakes }, appearanceOf(look), frame)(frame),
    lines: isFollowed ? { coasts, lakes, streams: chartStreams(world, shoreIndex).streams } : undefined,
  };
}
