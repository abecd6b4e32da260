import type { Generator } from '../../layers/generator.ts';
import type { Area } from '../../layers/patch.ts';
import { type Node, zoomOf } from '../../layers/stack.ts';
import type { Sampling } from './sampling.ts';

/** A layer that turns one kind of value into another changes every cell, and one that is off changes none, so neither is marked. */
export function canShowChanges(node: Node): boolean {
  return !node.layer.off && node.parents[0]?.kind === node.kind;
}

/** 1 for each drawn cell that differs from the parent's cell at the same place. */
export function findChanges(generator: Generator, { node, step }: Sampling, area: Area, codes: Uint8Array): Uint8Array {
  const toParent = (cell: number): number => Math.floor((cell * step) / zoomOf(node));
  const x = toParent(area.x);
  const z = toParent(area.z);
  const width = toParent(area.x + area.width - 1) - x + 1;
  const before = generator.codes(node.parents[0], { x, z, width, height: toParent(area.z + area.height - 1) - z + 1 });
  const columns = Int32Array.from({ length: area.width }, (_, column) => toParent(area.x + column) - x);
  const changes = new Uint8Array(codes.length);
  for (let row = 0, index = 0; row < area.height; row++) {
    const start = (toParent(area.z + row) - z) * width;
    for (let column = 0; column < area.width; column++, index++)
      changes[index] = Number(codes[index] !== before[start + columns[column]]);
  }
  return changes;
}
