import { Delaunay } from 'd3-delaunay';
import { circumcentre } from './corners.ts';
import { createMesh, type Mesh, type Sites } from './mesh.ts';

/** No cell that touches an edge has its site farther from it than this many cell widths. */
const MIRROR_BAND_CELLS = 2.5;

interface Triangulation {
  delaunay: Delaunay<unknown>;
  /** For each mirror image, the cell it was made from. Images follow the cells among the points. */
  mirroredCells: number[];
}

/**
 * Triangulates the sites together with their mirror images across the map's edges. A site and its image are parted
 * exactly by the edge, so the cells there are closed and sized like the rest, with no clipping.
 */
function triangulate({ widthKm, heightKm, cellCount, siteX, siteY }: Sites): Triangulation {
  const bandKm = MIRROR_BAND_CELLS * Math.sqrt((widthKm * heightKm) / cellCount);
  const images: number[] = [];
  const mirroredCells: number[] = [];
  const addImage = (cell: number, x: number, y: number): void => {
    images.push(x, y);
    mirroredCells.push(cell);
  };
  for (let cell = 0; cell < cellCount; cell++) {
    const x = siteX[cell];
    const y = siteY[cell];
    if (x < bandKm) addImage(cell, -x, y);
    if (x > widthKm - bandKm) addImage(cell, 2 * widthKm - x, y);
    if (y < bandKm) addImage(cell, x, -y);
    if (y > heightKm - bandKm) addImage(cell, x, 2 * heightKm - y);
  }
  const points = new Float64Array(2 * cellCount + images.length);
  for (let cell = 0; cell < cellCount; cell++) {
    points[2 * cell] = siteX[cell];
    points[2 * cell + 1] = siteY[cell];
  }
  points.set(images, 2 * cellCount);
  return { delaunay: new Delaunay(points), mirroredCells };
}

function nextHalfedge(halfedge: number): number {
  return halfedge % 3 === 2 ? halfedge - 2 : halfedge + 1;
}

/** The corner of the Voronoi diagram in each triangle, as x and y pairs. */
function findCorners({ points, triangles }: Delaunay<unknown>): Float64Array {
  const corners = new Float64Array((triangles.length / 3) * 2);
  const centre = new Float64Array(2);
  for (let triangle = 0; 3 * triangle < triangles.length; triangle++) {
    const x = points[2 * triangles[3 * triangle]];
    const y = points[2 * triangles[3 * triangle] + 1];
    const second = 2 * triangles[3 * triangle + 1];
    const third = 2 * triangles[3 * triangle + 2];
    circumcentre(centre, points[second] - x, points[second + 1] - y, points[third] - x, points[third + 1] - y);
    corners[2 * triangle] = x + centre[0];
    corners[2 * triangle + 1] = y + centre[1];
  }
  return corners;
}

/** One round of Lloyd's relaxation: each site moves to the centroid of its cell. */
export function relax(sites: Sites): Sites {
  const { cellCount, siteX, siteY } = sites;
  const { delaunay } = triangulate(sites);
  const { triangles, halfedges } = delaunay;
  const corners = findCorners(delaunay);
  // Each halfedge adds one side of its cell to the shoelace sums: area, then the moments in x and y.
  const sums = new Float64Array(3 * cellCount);
  for (let halfedge = 0; halfedge < triangles.length; halfedge++) {
    const cell = triangles[halfedge];
    if (cell >= cellCount) continue;
    const from = 2 * ((halfedge / 3) | 0);
    const to = 2 * ((halfedges[halfedge] / 3) | 0);
    const fromX = corners[from] - siteX[cell];
    const fromY = corners[from + 1] - siteY[cell];
    const toX = corners[to] - siteX[cell];
    const toY = corners[to + 1] - siteY[cell];
    const area = fromX * toY - fromY * toX;
    sums[3 * cell] += area;
    sums[3 * cell + 1] += area * (fromX + toX);
    sums[3 * cell + 2] += area * (fromY + toY);
  }
  return moveToCentroids(sites, sums);
}

function moveToCentroids(sites: Sites, sums: Float64Array): Sites {
  const [siteX, siteY] = [sites.siteX.slice(), sites.siteY.slice()];
  for (let cell = 0; cell < sites.cellCount; cell++) {
    siteX[cell] += sums[3 * cell + 1] / (3 * sums[3 * cell]);
    siteY[cell] += sums[3 * cell + 2] / (3 * sums[3 * cell]);
  }
  return { ...sites, siteX, siteY };
}

export function connect(sites: Sites): Mesh {
  const { cellCount } = sites;
  const { delaunay, mirroredCells } = triangulate(sites);
  const { triangles, halfedges, inedges } = delaunay;
  const neighborStart = new Int32Array(cellCount + 1);
  const neighbors = new Int32Array(triangles.length);
  let slot = 0;
  for (let cell = 0; cell < cellCount; cell++) {
    let halfedge = inedges[cell];
    do {
      const point = triangles[halfedge];
      if (point < cellCount) neighbors[slot++] = point;
      // Another cell's image meets this cell at a single point, which makes no neighbour.
      else if (mirroredCells[point - cellCount] === cell) neighbors[slot++] = cell;
      halfedge = halfedges[nextHalfedge(halfedge)];
    } while (halfedge !== inedges[cell]);
    neighborStart[cell + 1] = slot;
  }
  return createMesh(sites, neighborStart, neighbors.slice(0, slot));
}
