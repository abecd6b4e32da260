import FlatQueue from 'flatqueue';
import { bestCell, findPieces } from '../../geometry/clusters.ts';
import { cellAreaKm2, type Mesh, neighborsOf } from '../../geometry/mesh.ts';
import { type Drainage, findDrainage, gatherDownstream } from './drainage.ts';

export interface Basin {
  mesh: Mesh;
  groundM: Float32Array;
  isSea: Uint8Array;
  /** Per cell, in mm a year: what runs off it, and what open water on it would lose beyond its own rain. */
  runoffMm: Float32Array;
  lakeLossMm: Float32Array;
}

export interface Flooding {
  drainage: Drainage;
  /** The ground, with each salt lake at its surface. */
  groundM: Float32Array;
  freshLakes: Int32Array[];
  saltLakes: number[][];
}

/** A smaller or shallower hollow has silted up. */
const SMALLEST_LAKE_SHARE = 0.00005;
const SHALLOWEST_LAKE_M = 12;
/** Salt lakes stay above the sea, as all land does. */
const LOWEST_LAKE_M = 1;

function findHollows(mesh: Mesh, groundM: Float32Array, { spillM }: Drainage, isOutlet: Uint8Array): Int32Array[] {
  const smallestKm2 = SMALLEST_LAKE_SHARE * mesh.widthKm * mesh.heightKm;
  return findPieces(mesh, (cell) => !isOutlet[cell] && spillM[cell] > groundM[cell]).members.filter(
    (cells) =>
      cells.length * cellAreaKm2(mesh) >= smallestKm2 &&
      cells.some((cell) => spillM[cell] - groundM[cell] >= SHALLOWEST_LAKE_M),
  );
}

/** Fills a hollow from its lowest cell until the sun takes all that flows in. Null if the water reaches the rim first. */
function fillUntilDry(basin: Basin, hollow: Int32Array, inflowMm: number): number[] | null {
  const { mesh, groundM, lakeLossMm } = basin;
  if (hollow.reduce((sum, cell) => sum + lakeLossMm[cell], 0) <= inflowMm) return null;
  const dry = new Set(hollow);
  const shore = new FlatQueue<number>();
  const lake: number[] = [];
  const reach = (cell: number): void => {
    if (dry.delete(cell)) shore.push(cell, groundM[cell]);
  };
  reach(bestCell(hollow, (cell) => -groundM[cell]));
  let leftMm = inflowMm;
  for (let cell = shore.pop(); cell !== undefined; cell = shore.pop()) {
    lake.push(cell);
    leftMm -= lakeLossMm[cell];
    if (leftMm <= 0) break;
    neighborsOf(mesh, cell).forEach(reach);
  }
  return lake;
}

/** Decides which hollows overflow and which dry into salt lakes, and drains the land to both. */
export function floodHollows(basin: Basin): Flooding {
  const { mesh, isSea } = basin;
  const toSea = findDrainage(mesh, basin.groundM, isSea);
  const gatheredMm = gatherDownstream(toSea, basin.runoffMm.slice());
  const groundM = basin.groundM.slice();
  const isOutlet = isSea.slice();
  const saltLakes: number[][] = [];
  const isDryBasin = new Uint8Array(mesh.cellCount);
  for (const hollow of findHollows(mesh, groundM, toSea, isSea)) {
    const lake = fillUntilDry(basin, hollow, gatheredMm[bestCell(hollow, (cell) => gatheredMm[cell])]);
    if (!lake) continue;
    const surfaceM = Math.max(LOWEST_LAKE_M, groundM[bestCell(lake, (cell) => groundM[cell])]);
    for (const cell of hollow) isDryBasin[cell] = 1;
    for (const cell of lake) {
      groundM[cell] = surfaceM;
      isOutlet[cell] = 1;
    }
    saltLakes.push(lake);
  }
  const drainage = saltLakes.length > 0 ? findDrainage(mesh, groundM, isOutlet) : toSea;
  // Lesser hollows in or beside a dry basin are pans, not lakes.
  const freshLakes = findHollows(mesh, groundM, drainage, isOutlet).filter(
    (cells) => !cells.some((cell) => neighborsOf(mesh, cell).some((neighbor) => isDryBasin[neighbor])),
  );
  return { drainage, groundM, freshLakes, saltLakes };
}
