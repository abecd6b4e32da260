import type { BiomeSet } from '../layers/biomes.ts';
import { draw, startAt } from '../layers/dice.ts';
import type { Generator } from '../layers/generator.ts';
import { type Area, cells, type Patch } from '../layers/patch.ts';
import { optionsOf } from '../layers/stack.ts';
import { Bounds } from './bounds.ts';
import { FULL_COST, LOTTERY_COST, planScreens, type Screen } from './sieve-plan.ts';

/** A lottery with more winners than this to expect rules out too little. */
const MOST_WINNERS = 3;
/** The map is made in strips of so many rows, since the first often settles it. */
const STRIP_ROWS = 48;
/** For fewer cells than this, a look at a likely one costs about as much as making them all. */
const LEAST_PROBED_CELLS = 1024;

interface WorkingScreen extends Screen {
  read(area: Area): Patch;
  useDice(): void;
  chance: number;
}

/**
 * Tells whether an area of the 1:4 map has some biome, with as little generation as will do. A biome needs an ancestor in
 * each coarser layer, so each screen looks for one, and narrows the area to where the heirs of those it finds could lie.
 */
export class BiomeSieve {
  private readonly screens: WorkingScreen[];
  private readonly map: WorkingScreen;
  private readonly sought: Bounds = new Bounds();
  /** The cells of the map over which the latest screen found ancestors. */
  private readonly found: Bounds = new Bounds();
  /** A cell of the map over which the latest screen saw one of the biomes itself. */
  private likely: Area | undefined;
  private next: number = 0;

  constructor(
    generator: Generator,
    private readonly biomes: BiomeSet,
  ) {
    this.screens = planScreens(generator.nodes, biomes).map((screen) => ({
      ...screen,
      read: generator.reader(screen.node),
      useDice: generator.diceOf(screen.node),
      chance: optionsOf(screen.node).chance ?? 1,
    }));
    this.map = this.screens[this.screens.length - 1];
  }

  /** Starts on an area of at most 1,024 cells a side, in the generator's present world. */
  begin(area: Area): void {
    this.sought.cover(area);
    this.found.cover(area);
    this.likely = undefined;
    this.next = 0;
  }

  /** Goes on through the screens up to a cost. Gives whether the area has one of the biomes, if they tell. */
  sift(mostCost: number): boolean | undefined {
    while (this.screens[this.next].cost <= mostCost) {
      if (this.likely && this.mapHas(this.likely)) return true;
      const screen = this.screens[this.next++];
      const area = this.areaOf(screen);
      if (area.width <= 0 || area.height <= 0) return false;
      if (screen.cost === FULL_COST) return this.scanMap(area);
      this.likely = undefined;
      this.found.clear();
      if (screen.cost === LOTTERY_COST) this.findWinners(screen, area);
      else this.findAncestors(screen, area);
      if (this.found.isEmpty) return false;
    }
    return undefined;
  }

  /** The cells of a screen's layer that are near enough both to the area and to the last ancestors. */
  private areaOf({ shift, reach, gap }: Screen): Area {
    const { sought, found } = this;
    // Negating twice makes the shifts round up.
    const x = 0 - (Math.min(reach - sought.west, gap - found.west) >> shift);
    const z = 0 - (Math.min(reach - sought.north, gap - found.north) >> shift);
    const east = Math.min(sought.east + reach, found.east + gap) >> shift;
    const south = Math.min(sought.south + reach, found.south + gap) >> shift;
    return { x, z, width: east - x + 1, height: south - z + 1 };
  }

  private findWinners({ useDice, chance, shift }: WorkingScreen, area: Area): void {
    if (area.width * area.height > MOST_WINNERS * chance) {
      this.found.cover(area, shift);
      return;
    }
    useDice();
    for (let z = area.z; z < area.z + area.height; z++) {
      for (let x = area.x; x < area.x + area.width; x++) {
        startAt(x, z);
        if (draw(chance) === 0) this.found.add(x << shift, z << shift);
      }
    }
  }

  private findAncestors({ read, wanted, shift, node }: WorkingScreen, area: Area): void {
    const patch = read(area);
    const isWorthProbing = node.kind !== 'climate' && (area.width * area.height) << (2 * shift) > LEAST_PROBED_CELLS;
    for (let row = area.z; row < area.z + area.height; row++) {
      const first = patch.indexOf(area.x, row);
      for (let column = 0; column < area.width; column++) {
        const value = cells[first + column];
        if (!wanted[value]) continue;
        // Zooms keep each value in the north-west corner of its square.
        const [x, z] = [(area.x + column) << shift, row << shift];
        this.found.add(x, z);
        if (isWorthProbing && !this.likely && this.biomes[value] && this.sought.holds(x, z))
          this.likely = { x, z, width: 1, height: 1 };
      }
    }
  }

  private scanMap({ x, z, width, height }: Area): boolean {
    for (let row = 0; row < height; row += STRIP_ROWS)
      if (this.mapHas({ x, z: z + row, width, height: Math.min(STRIP_ROWS, height - row) })) return true;
    return false;
  }

  private mapHas(area: Area): boolean {
    return this.map.read(area).hasAny(area, this.biomes, 1);
  }
}
