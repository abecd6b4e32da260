import type { BiomeSet } from '../../layers/biomes.ts';
import type { Generator } from '../../layers/generator.ts';
import { type Area, cells, growArea, type Patch } from '../../layers/patch.ts';
import { SQUARE_OFFSET } from '../../layers/rules/voronoi.ts';
import { biomesAtScale, type Node } from '../../layers/stack.ts';
import { JavaRandom, low48 } from '../../random/java-random.ts';
import { parseSeed } from '../../random/seed.ts';
import { BiomeSieve } from '../biome-sieve.ts';
import { Bounds } from '../bounds.ts';
import { releaseOf } from '../game.ts';
import { createGenerator, type Source } from '../layer-world.ts';
import { FULL_COST } from '../sieve-plan.ts';
import type { Chunk } from './chunks.ts';

/** How far around its middle a structure minds the biomes, in cells of the 1:4 map. */
const FARTHEST_TEST_CELLS = 8;

/** All that the placement of structures asks of a world. */
export class Site {
  /** The 8 of 1.8. */
  readonly release: number;
  /** Its low 48 bits, which alone decide where structures are tried. */
  seed: number;
  readonly random: JavaRandom = new JavaRandom();
  readonly generator: Generator;
  private readonly readBlocks: (area: Area) => Patch;
  /** The 1:4 map. */
  private readonly map: Node;
  private readonly readMap: (area: Area) => Patch;
  private readonly isStackEdited: boolean;
  private readonly sieves: Map<BiomeSet, BiomeSieve> = new Map();

  constructor(source: Source) {
    this.release = releaseOf(source.game.version);
    this.seed = low48(parseSeed(source.game.seed));
    this.isStackEdited = source.stack !== undefined;
    this.generator = createGenerator(source);
    this.map = biomesAtScale(this.generator.nodes, 4);
    this.readMap = this.generator.reader(this.map);
    this.readBlocks = this.generator.reader(biomesAtScale(this.generator.nodes, 1));
  }

  reseed(seed: bigint): void {
    this.seed = low48(seed);
    this.generator.reseed(seed);
  }

  /** Says that the biomes at some chunks are about to be asked for, so that they share their coarse layers. */
  expect(chunks: readonly Chunk[]): void {
    const bounds = new Bounds();
    for (const { chunkX, chunkZ } of chunks) bounds.add(this.middleOf(chunkX) >> 2, this.middleOf(chunkZ) >> 2);
    if (!bounds.isEmpty) this.generator.expect(this.map, growArea(bounds.area, FARTHEST_TEST_CELLS));
  }

  /** The block at a chunk's middle, along either axis. 1.13 moved it by one. */
  private middleOf(chunk: number): number {
    return 16 * chunk + (this.release >= 13 ? 9 : 8);
  }

  /** Whether the biome that the game takes for a chunk's is allowed. From 1.16 it reads the 1:4 map. */
  standsIn({ chunkX, chunkZ }: Chunk, allowed: BiomeSet): boolean {
    if (this.release >= 16) return this.isSurrounded({ chunkX, chunkZ }, 0, allowed);
    const [x, z] = [this.middleOf(chunkX), this.middleOf(chunkZ)];
    // A block takes its biome from one of the four nearest cells.
    const nearest = { x: (x - SQUARE_OFFSET) >> 2, z: (z - SQUARE_OFFSET) >> 2, width: 2, height: 2 };
    if (this.sift(allowed, nearest, FULL_COST - 1) === false) return false;
    return allowed[cells[this.readBlocks({ x, z, width: 1, height: 1 }).indexOf(x, z)]] === 1;
  }

  /** The cells of the 1:4 map within so many blocks of a block, and a patch that holds them until the next question. */
  around(x: number, z: number, blocks: number): { area: Area; patch: Patch } {
    const [left, top] = [(x - blocks) >> 2, (z - blocks) >> 2];
    const area = { x: left, z: top, width: ((x + blocks) >> 2) - left + 1, height: ((z + blocks) >> 2) - top + 1 };
    return { area, patch: this.readMap(area) };
  }

  /** Whether all of the 1:4 map within so many blocks of a chunk's middle is allowed. */
  isSurrounded({ chunkX, chunkZ }: Chunk, blocks: number, allowed: BiomeSet): boolean {
    const [x, z] = [this.middleOf(chunkX), this.middleOf(chunkZ)];
    const isMiddleAllowed = this.sift(allowed, { x: x >> 2, z: z >> 2, width: 1, height: 1 }, FULL_COST);
    if (isMiddleAllowed === false) return false;
    if (isMiddleAllowed && blocks === 0) return true;
    const { area, patch } = this.around(x, z, blocks);
    return !patch.hasAny(area, allowed, 0);
  }

  /** Whether an area has an allowed biome, if looks up to a cost tell. The sieve is made for the game's own stacks. */
  private sift(allowed: BiomeSet, area: Area, mostCost: number): boolean | undefined {
    if (this.isStackEdited) return undefined;
    const sieve = this.sieves.getOrInsertComputed(allowed, () => new BiomeSieve(this.generator, allowed));
    sieve.begin(area);
    return sieve.sift(mostCost);
  }
}
