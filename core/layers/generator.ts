import { valueOfCode } from './codes.ts';
import { stirSalt, type Wide } from './dice.ts';
import { traceNoise } from './noise-values.ts';
import { type Area, cells, Patch, reclaimMemory } from './patch.ts';
import { expectRequests, PIECE_CELLS, type Runner, request, useDice } from './runner.ts';
import { lineOf, linkStack, type Node, optionsOf, type Stack, zoomShiftOf } from './stack.ts';

/** How much earlier generators may leave in memory. */
const LEFT_BYTES = 4 << 20;

function forEachPiece(area: Area, side: number, visit: (piece: Area) => void): void {
  for (let z = area.z; z < area.z + area.height; z += side) {
    for (let x = area.x; x < area.x + area.width; x += side) {
      reclaimMemory();
      visit({ x, z, width: Math.min(side, area.x + area.width - x), height: Math.min(side, area.z + area.height - z) });
    }
  }
}

/** A cell's index among an area's, row by row. */
const placeIn = (area: Area, x: number, z: number): number => (z - area.z) * area.width + x - area.x;

/** A stack running for one seed at a time. */
export class Generator {
  readonly nodes: Node[];
  private readonly runners: Map<Node, Runner> = new Map();
  private readonly worldSeed: Wide = new BigInt64Array(1);

  constructor(stack: Stack, worldSeed: bigint) {
    // Or each new seed would touch fresh pages, and every thread's memory would grow from world to world.
    reclaimMemory(LEFT_BYTES);
    this.nodes = linkStack(stack);
    this.worldSeed[0] = worldSeed;
  }

  /** Far quicker than making another generator. */
  reseed(worldSeed: bigint): void {
    this.worldSeed[0] = worldSeed;
    for (const { patch } of this.runners.values()) patch.forget();
  }

  /** Says that small requests will be scattered over an area of a layer. It changes only how long they take. */
  expect(node: Node, area: Area): void {
    expectRequests(this.runnerOf(node), area);
  }

  /** Gives a function for the patch that holds a small area of a layer. It is good until the next request. */
  reader(node: Node): (area: Area) => Patch {
    const runner = this.runnerOf(node);
    return (area) => {
      reclaimMemory();
      return request(runner, area, false);
    };
  }

  /** Gives a function that makes the next draws those of a layer. */
  diceOf(node: Node): () => void {
    const runner = this.runnerOf(node);
    return () => useDice(runner);
  }

  /** A layer's codes, row by row, which for biomes are their ids. With a `step`, the area counts every so many cells. */
  codes(
    node: Node,
    area: Area,
    step: number = 1,
    output: Uint8Array = new Uint8Array(area.width * area.height),
  ): Uint8Array {
    const runner = this.runnerOf(node);
    forEachPiece(area, Math.max(1, PIECE_CELLS / step), ({ x, z, width, height }) => {
      const spanned = { x: x * step, z: z * step, width: (width - 1) * step + 1, height: (height - 1) * step + 1 };
      const patch = request(runner, spanned, true);
      for (let row = 0; row < height; row++) {
        const source = patch.indexOf(x * step, (z + row) * step);
        const target = placeIn(area, x, z + row);
        if (step === 1) output.set(cells.subarray(source, source + width), target);
        else for (let column = 0; column < width; column++) output[target + column] = cells[source + column * step];
      }
    });
    return output;
  }

  /** A layer's values as the game has them, row by row. */
  values(node: Node, area: Area): Int32Array {
    if (node.kind !== 'noise') return new Int32Array(this.codes(node, area)).map(valueOfCode);
    const line = lineOf(node).filter(({ kind, layer }) => kind === 'noise' && !layer.off);
    const runners = line.map((noisy) => this.runnerOf(noisy));
    const values = new Int32Array(area.width * area.height);
    forEachPiece(area, PIECE_CELLS, (piece) => {
      const { x, z, width, height } = piece;
      const noises = traceNoise(runners, piece);
      for (let row = 0; row < height; row++)
        values.set(noises.subarray(row * width, (row + 1) * width), placeIn(area, x, z + row));
    });
    return values;
  }

  private isTrunk(node: Node): boolean {
    const hasBranches = (other: Node): boolean =>
      this.nodes.filter(({ parents }) => parents.includes(other)).length > 1;
    return hasBranches(node) && lineOf(node).findLast(hasBranches) === node;
  }

  private runnerOf(node: Node): Runner {
    const { layer, rule, parents } = node;
    if (layer.off) return this.runnerOf(parents[0]);
    let runner = this.runners.get(node);
    if (runner) return runner;
    runner = {
      parents: parents.map((parent) => this.runnerOf(parent)),
      fill: rule.prepare(optionsOf(node), this.worldSeed),
      worldSeed: this.worldSeed,
      salt: layer.salt === null ? null : stirSalt(layer.salt ?? 0),
      patch: new Patch(),
      margins: parents.map((_, index) => rule.margins?.[index] ?? 0),
      zoomShift: zoomShiftOf(node),
      isTrunk: this.isTrunk(node),
      expected: undefined,
    };
    this.runners.set(node, runner);
    return runner;
  }
}
