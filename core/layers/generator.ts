import { valueOfCode } from './codes.ts';
import { stirSalt, useLayer, useSeed, type Wide } from './dice.ts';
import { type Area, cells, growArea, Patch, reclaimMemory } from './patch.ts';
import type { Fill } from './rule.ts';
import { noiseAt } from './rules/rivers.ts';
import { SQUARE_OFFSET } from './rules/voronoi.ts';
import { lineOf, linkStack, type Node, optionsOf, type Stack, zoomOf } from './stack.ts';

/** A layer at work for one seed. It keeps its last patch, which neighbouring requests often find enough. */
interface Runner {
  parents: Runner[];
  fill: Fill;
  worldSeed: Wide;
  /** Null for a layer whose seed is always 0. */
  salt: Wide | null;
  patch: Patch;
  margins: readonly number[];
  /** The power of two by which it zooms. */
  zoomShift: number;
  /** Extra cells made around each request, so that a second child's request is likely to be met too. */
  padding: number;
}

/** Large enough to spread each layer's margins and set-up, and small enough to stay in the processor's cache. */
const PIECE_CELLS = 512;
const SHARED_PADDING = 2;
const READ_AHEAD_CELLS = 64;
/** How much earlier generators may leave in memory. */
const LEFT_BYTES = 4 << 20;

/** The cells of a zoom's parent that make the same squares as an area touches. */
function parentSquares({ x, z, width, height }: Area, zoomShift: number, offset: number): Area {
  const left = (x - offset) >> zoomShift;
  const top = (z - offset) >> zoomShift;
  const right = (x + width - 1 - offset) >> zoomShift;
  const bottom = (z + height - 1 - offset) >> zoomShift;
  return { x: left, z: top, width: right - left + 1, height: bottom - top + 1 };
}

/** Only tiles come in rows. The looks of a search are scattered. */
let readsAhead = false;

function useDice({ worldSeed, salt }: Runner): void {
  if (salt) useLayer(worldSeed, salt);
  else useSeed(0n);
}

function runZoom(runner: Runner, area: Area): void {
  const { zoomShift: shift, patch } = runner;
  const offset = shift === 2 ? SQUARE_OFFSET : 0;
  const { x, z, width, height } = parentSquares(area, shift, offset);
  const parent = request(runner.parents[0], { x, z, width: width + 1, height: height + 1 });
  patch.moveTo({ x: (x << shift) + offset, z: (z << shift) + offset, width: width << shift, height: height << shift });
  useDice(runner);
  runner.fill(patch, parent, parent);
}

function requestParent({ parents, margins }: Runner, index: number, area: Area): Patch {
  return request(parents[index], growArea(area, index < margins.length ? margins[index] : 0));
}

function runInPlace(runner: Runner, area: Area): void {
  const { parents, patch } = runner;
  const first = parents.length > 0 ? requestParent(runner, 0, area) : patch;
  const second = parents.length > 1 ? requestParent(runner, 1, area) : patch;
  // The second parent may descend from the first, and so have moved its patch.
  if (parents.length > 1) requestParent(runner, 0, area);
  patch.moveTo(area);
  useDice(runner);
  runner.fill(patch, first, second);
}

/** A small request that carries on eastward from the last will be followed by more, so it is made wider. */
function readAhead({ patch, padding }: Runner, wanted: Area): Area {
  const area = padding > 0 ? growArea(wanted, padding) : wanted;
  if (!readsAhead || area.width >= READ_AHEAD_CELLS / 2 || !patch.holds({ ...wanted, width: 1 })) return area;
  return { ...area, width: READ_AHEAD_CELLS };
}

function request(runner: Runner, area: Area): Patch {
  if (!runner.patch.holds(area)) (runner.zoomShift > 0 ? runZoom : runInPlace)(runner, readAhead(runner, area));
  return runner.patch;
}

function forEachPiece(area: Area, side: number, visit: (piece: Area) => void): void {
  for (let z = area.z; z < area.z + area.height; z += side) {
    for (let x = area.x; x < area.x + area.width; x += side) {
      reclaimMemory();
      readsAhead = true;
      visit({ x, z, width: Math.min(side, area.x + area.width - x), height: Math.min(side, area.z + area.height - z) });
    }
  }
}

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

  /** Gives a function for the patch that holds a small area of a layer. It is good until the next request. */
  reader(node: Node): (area: Area) => Patch {
    const runner = this.runnerOf(node);
    return (area) => {
      reclaimMemory();
      readsAhead = false;
      return request(runner, area);
    };
  }

  /** Gives a function that makes the next draws those of a layer. */
  diceOf(node: Node): () => void {
    const runner = this.runnerOf(node);
    return () => useDice(runner);
  }

  /** A layer's codes, row by row; for a layer of biomes they are the biomes' ids. With a `step`, the area counts every so many cells. */
  codes(
    node: Node,
    area: Area,
    step: number = 1,
    output: Uint8Array = new Uint8Array(area.width * area.height),
  ): Uint8Array {
    const runner = this.runnerOf(node);
    forEachPiece(area, Math.max(1, PIECE_CELLS / step), ({ x, z, width, height }) => {
      const patch = request(runner, {
        x: x * step,
        z: z * step,
        width: (width - 1) * step + 1,
        height: (height - 1) * step + 1,
      });
      for (let row = 0; row < height; row++) {
        const source = patch.indexOf(x * step, (z + row) * step);
        const target = (z + row - area.z) * area.width + x - area.x;
        if (step === 1) output.set(cells.subarray(source, source + width), target);
        else for (let column = 0; column < width; column++) output[target + column] = cells[source + column * step];
      }
    });
    return output;
  }

  /** A layer's values as the game has them, row by row. */
  values(node: Node, area: Area): Int32Array {
    if (node.kind !== 'noise') return new Int32Array(this.codes(node, area)).map(valueOfCode);
    const values = new Int32Array(area.width * area.height);
    forEachPiece(area, PIECE_CELLS, (piece) => this.traceNoise(node, piece, area, values));
    return values;
  }

  /** Zoomed noise is a copy of one of the four nearest cells of the layer that drew it: the one with the same code. */
  private traceNoise(node: Node, piece: Area, area: Area, values: Int32Array): void {
    const line = lineOf(node).filter(({ kind, layer }) => kind === 'noise' && !layer.off);
    const origin = line.findIndex(({ layer }) => layer.rule === 'river-init');
    const source = this.runnerOf(line[origin]);
    // A patch that was kept could have been made from codes that the source has since replaced.
    for (const noisy of line) this.runnerOf(noisy).patch.forget();
    const patch = request(this.runnerOf(node), piece);
    const drawn = source.patch;
    useDice(source);
    for (let z = piece.z; z < piece.z + piece.height; z++) {
      for (let x = piece.x; x < piece.x + piece.width; x++) {
        const code = cells[patch.indexOf(x, z)];
        if (code === 0) continue;
        let corner = 0;
        while (corner < 3 && cells[drawn.indexOf((x >> origin) + (corner & 1), (z >> origin) + (corner >> 1))] !== code)
          corner++;
        values[(z - area.z) * area.width + x - area.x] = noiseAt(
          (x >> origin) + (corner & 1),
          (z >> origin) + (corner >> 1),
        );
      }
    }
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
      margins: rule.margins ?? [],
      zoomShift: zoomOf(node) >> 1,
      padding: this.nodes.filter((other) => other.parents.includes(node)).length > 1 ? SHARED_PADDING : 0,
    };
    this.runners.set(node, runner);
    return runner;
  }
}
