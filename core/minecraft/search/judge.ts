import { ID } from '../../layers/biomes.ts';
import { valueSet } from '../../layers/codes.ts';
import type { Area } from '../../layers/patch.ts';
import { BiomeSieve } from '../biome-sieve.ts';
import { CHUNK_BLOCKS } from '../coordinates.ts';
import { COARSE_COST, FULL_COST, LOTTERY_COST } from '../sieve-plan.ts';
import { type Chunk, chunksOf } from '../structures/chunks.ts';
import { placementOf, type StructureKind } from '../structures/rules.ts';
import type { Site } from '../structures/site.ts';
import { isWish, partsOf, type Query, type Wish } from './query.ts';

/**
 * Works on a condition, up to a cost, and gives whether it holds if that much tells. For each seed it is called with every
 * cost in turn until it answers, so that no condition is worked on in earnest while a cheap look at another could settle all.
 */
export type Judge = (cost: number) => boolean | undefined;

/** A wide square is taken in pieces of this side, nearest first, since one piece is often enough. */
const PIECE_BLOCKS = 4096;
/** A square that reaches less far has only a few attempts of a grid. */
const SPARSE_BLOCKS = 512;

/** Answers `decisive` as soon as one part does, and the opposite when all have given that. */
function judgeGroup(parts: Judge[], decisive: boolean): Judge {
  if (parts.length === 1) return parts[0];
  const isOpen = new Uint8Array(parts.length);
  return (cost) => {
    let hasOpen = false;
    for (let index = 0; index < parts.length; index++) {
      if (cost !== LOTTERY_COST && !isOpen[index]) continue;
      const answer = parts[index](cost);
      if (answer === decisive) return decisive;
      isOpen[index] = Number(answer === undefined);
      hasOpen ||= answer === undefined;
    }
    return hasOpen ? undefined : !decisive;
  };
}

/** The cells of the 1:4 map that an area of blocks touches. */
function mapCellsOf({ x, z, width, height }: Area): Area {
  const [west, north] = [x >> 2, z >> 2];
  return { x: west, z: north, width: ((x + width + 3) >> 2) - west, height: ((z + height + 3) >> 2) - north };
}

function judgeBiome(site: Site, biome: number, blocks: Area): Judge {
  const sieve = new BiomeSieve(site.generator, valueSet(biome));
  const area = mapCellsOf(blocks);
  return (cost) => {
    if (cost === LOTTERY_COST) sieve.begin(area);
    return sieve.sift(cost);
  };
}

/** In chunks. They grow fourfold up to the whole, since a small one is often enough. */
function growingSquares(within: number, leastBlocks: number): Area[] {
  const square = chunksOf({ x: -within, z: -within, width: 2 * within, height: 2 * within });
  return within >> 2 < leastBlocks ? [square] : [...growingSquares(within >> 2, leastBlocks), square];
}

function judgeStructure(site: Site, kind: StructureKind, within: number): Judge {
  const placement = placementOf(kind, site.release);
  if (!placement) return () => false;
  const { attempts, isBuilt } = placement;
  const squares = growingSquares(within, attempts.isSparse ? SPARSE_BLOCKS : CHUNK_BLOCKS);
  const isAnyBuilt = (chunks: Chunk[]): boolean => {
    site.expect(chunks);
    return chunks.some((chunk) => isBuilt(site, chunk));
  };
  const earnestCost = attempts.isSparse ? COARSE_COST + 1 : FULL_COST;
  if (!attempts.isSparse || squares.length > 1)
    return (cost) => (cost === earnestCost ? squares.some((square) => isAnyBuilt(attempts(site, square))) : undefined);
  // A small square often has no attempt at all, which costs next to nothing to see.
  let chunks: Chunk[] = [];
  return (cost) => {
    if (cost === LOTTERY_COST) chunks = attempts(site, squares[0]);
    if (chunks.length === 0) return false;
    return cost === earnestCost ? isAnyBuilt(chunks) : undefined;
  };
}

function piecesOf(within: number): Area[] {
  const reach = Math.ceil(within / PIECE_BLOCKS - 0.5);
  const spans = Array.from({ length: 2 * reach + 1 }, (_, index) => {
    const middle = (index - reach) * PIECE_BLOCKS;
    const start = Math.max(-within, middle - PIECE_BLOCKS / 2);
    return { start, length: Math.min(within, middle + PIECE_BLOCKS / 2) - start, distance: Math.abs(middle) };
  });
  return spans
    .flatMap((row) => spans.map((column) => ({ row, column })))
    .sort((first, second) => first.row.distance + first.column.distance - second.row.distance - second.column.distance)
    .map(({ row, column }) => ({ x: column.start, z: row.start, width: column.length, height: row.length }));
}

function judgeWish(site: Site, wish: Wish): Judge {
  if ('structure' in wish) return judgeStructure(site, wish.structure, wish.within);
  const pieces = piecesOf(wish.within).map((piece) => judgeBiome(site, ID[wish.biome], piece));
  return judgeGroup(pieces, true);
}

/** It judges whichever seed the site has when it is called. */
export function createJudge(site: Site, query: Query): Judge {
  if (isWish(query)) return judgeWish(site, query);
  const parts = partsOf(query).map((part) => createJudge(site, part));
  const judge = judgeGroup(parts, !('all' in query));
  if (!('not' in query)) return judge;
  return (cost) => {
    const answer = judge(cost);
    return answer === undefined ? undefined : !answer;
  };
}
