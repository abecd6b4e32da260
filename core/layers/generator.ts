import { valueOfCode } from './codes.ts';
import { stirSalt, type Wide } from './dice.ts';
import { type Area, cells, Patch, reclaimMemory } from './patch.ts';
import { noiseAt } from './rules/rivers.ts';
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
    for (const runner of this.runners.values()) {
      runner.patch.forget();
      runner.expected = undefined;
    }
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

  /** A layer's codes, row by row; for a layer of biomes they are the biomes' ids. With a `step`, the area counts every so many cells. */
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
    const patch = request(this.runnerOf(node), piece, true);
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

  private branches(node: Node): boolean {
    return this.nodes.filter(({ parents }) => parents.includes(node)).length > 1;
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
      isTrunk:
        this.branches(node) &&
        !lineOf(node)
          .slice(1)
          .some((ancestor) => this.branches(ancestor)),
      expected: undefined,
    };
    this.runners.set(node, runner);
    return runner;
  }
}
