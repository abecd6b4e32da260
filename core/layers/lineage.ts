import { lineOf, type Node, optionsOf, zoomShiftOf } from './stack.ts';

// What follows from the rules' `heirs`, for every seed at once. It is all about a layer's line of first parents.

/** What a layer of the line must hold for a later one to hold something. */
export interface Ancestry {
  node: Node;
  /** A lookup by code. */
  wanted: Uint8Array;
  /** Its cell p lies over the later layer's cell `p << shift`. */
  shift: number;
  /** How many of the later layer's cells from there its heirs may lie. */
  reach: number;
}

function heirsOf(node: Node, value: number): number[] {
  return (node.layer.off ? undefined : node.rule.heirs?.(value, optionsOf(node))) ?? [value];
}

const known = new WeakMap<Node, number[]>();

/** The codes that a layer has in some world. It may list one that never comes, but it misses none. */
export function possibleValues(node: Node): number[] {
  let values = known.get(node);
  if (values) return values;
  const given = node.parents.length > 0 ? possibleValues(node.parents[0]) : [0];
  values = [...new Set(given.flatMap((value) => heirsOf(node, value)))];
  known.set(node, values);
  return values;
}

function stepBack({ node, wanted, shift, reach }: Ancestry): Ancestry {
  const [parent] = node.parents;
  const origins = new Uint8Array(256);
  for (const value of possibleValues(parent))
    origins[value] = Number(heirsOf(node, value).some((heir) => wanted[heir]));
  return {
    node: parent,
    wanted: origins,
    shift: shift + zoomShiftOf(node),
    reach: reach + (node.rule.spreads ? 1 << shift : 0),
  };
}

/** For a layer of 1:4 or coarser and each before it in its line, where the wanted values could have come from. */
export function traceAncestry(node: Node, wanted: Uint8Array): Ancestry[] {
  const line: Ancestry[] = [{ node, wanted, shift: 0, reach: 0 }];
  for (let count = lineOf(node).length; count > 1; count--) line.push(stepBack(line[line.length - 1]));
  return line;
}

/** Whether all that is wanted of a layer is won in its own lottery. */
export function isPrize({ node, wanted }: Ancestry): boolean {
  return node.rule.isLottery === true && !possibleValues(node.parents[0]).some((value) => wanted[value]);
}
