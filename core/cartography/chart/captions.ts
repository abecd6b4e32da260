import { findClusters, listMembers } from '../../geometry/clusters.ts';
import { cellAreaKm2, siteOf, spanKm } from '../../geometry/mesh.ts';
import { type Point, smoothLine } from '../../geometry/plane.ts';
import type { Feature, FeatureKind } from '../../regions/things.ts';
import { riverDischargeM3s } from '../../regions/water.ts';
import type { World } from '../../regions/world.ts';
import type { Moment } from '../../simulation/moment.ts';
import { findSpine, type Spine } from './spine.ts';

export type CaptionKind = 'state' | 'ocean' | 'sea' | 'lake' | 'river' | 'island' | 'range' | 'forest' | 'desert';

/** A name that wants a place on the map, along a line in km. */
export interface Caption extends Spine {
  kind: CaptionKind;
  /** Of the state, the river or the feature. */
  id: number;
  text: string;
  /** How large the thing is. Among captions of a kind the largest is placed first, and small ones wait for a closer view. */
  sizeKm: number;
  /** It names a lesser piece of a state, in small type and only where it fits. */
  isExclave?: boolean;
}

export interface StateCaptions {
  stateCaptions: Caption[];
  exclaveCaptions: Caption[];
}

const LEAST_EXCLAVE_SPANS = 0.02;

/** A continent's name would only crowd out those of its states. */
const CAPTION_KINDS: Readonly<Record<FeatureKind, CaptionKind | null>> = {
  continent: null,
  island: 'island',
  ocean: 'ocean',
  sea: 'sea',
  gulf: 'sea',
  lake: 'lake',
  'salt-lake': 'lake',
  range: 'range',
  forest: 'forest',
  desert: 'desert',
  marsh: 'forest',
};

/** A slight level arc through the open water at a sea's heart. */
function seaSpine({ mesh, coastDistanceKm }: World, { cell }: Feature): Spine {
  const { x, y } = siteOf(mesh, cell);
  const reachKm = Math.min(0.95 * coastDistanceKm[cell], x, mesh.widthKm - x);
  const line = [-1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1].map((share) => ({
    x: x + share * reachKm,
    y: y + 0.1 * reachKm * (share * share - 0.5),
  }));
  return { line, widthKm: reachKm };
}

function byFallingSize(first: Caption, second: Caption): number {
  return second.sizeKm - first.sizeKm;
}

function featureCaptions(world: World): Caption[] {
  const { features, mesh } = world;
  const bodies = listMembers(world.bodyOf, features.length);
  const tracts = listMembers(world.tractOf, features.length);
  return features.flatMap((feature) => {
    const kind = CAPTION_KINDS[feature.kind];
    if (kind === null || feature.areaKm2 === 0) return [];
    const cells = bodies[feature.id].length > 0 ? bodies[feature.id] : tracts[feature.id];
    const isInside = (cell: number): boolean => world.bodyOf[cell] === feature.id || world.tractOf[cell] === feature.id;
    const spine = kind === 'ocean' || kind === 'sea' ? seaSpine(world, feature) : findSpine(mesh, cells, isInside);
    return [
      { ...spine, kind, id: feature.id, text: world.names.features[feature.id], sizeKm: Math.sqrt(feature.areaKm2) },
    ];
  });
}

/** Each state is named on its largest piece, and again on any other that is large enough. */
export function captionStates({ world: { mesh }, states }: Moment, stateOf: Int32Array): StateCaptions {
  const pieces = findClusters(mesh, (cell) => stateOf[cell]).members.sort(
    (first, second) => second.length - first.length,
  );
  const captions: StateCaptions = { stateCaptions: [], exclaveCaptions: [] };
  const named = new Set<number>();
  for (const cells of pieces) {
    const { id, name } = states[stateOf[cells[0]]];
    const sizeKm = Math.sqrt(cells.length * cellAreaKm2(mesh));
    if (named.has(id) && sizeKm < LEAST_EXCLAVE_SPANS * spanKm(mesh)) continue;
    const spine = findSpine(mesh, cells, (cell) => stateOf[cell] === id);
    const caption: Caption = { ...spine, kind: 'state', id, text: name, sizeKm };
    if (named.has(id)) captions.exclaveCaptions.push({ ...caption, isExclave: true });
    else captions.stateCaptions.push(caption);
    named.add(id);
  }
  return captions;
}

function riverCaptions({ mesh, rivers, names, dischargeM3s }: World, courseOf: Map<number, Point>): Caption[] {
  return rivers
    .filter(({ cells }) => cells.length > 0)
    .map(({ id, cells }) => {
      const line = smoothLine(
        cells.map((cell) => courseOf.get(cell) ?? siteOf(mesh, cell)),
        0.5,
      );
      const flow = dischargeM3s[cells[cells.length - 2]] / riverDischargeM3s(mesh);
      return {
        kind: 'river',
        id,
        text: names.rivers[id],
        line,
        widthKm: 0,
        sizeKm: 0.01 * mesh.widthKm * Math.sqrt(flow),
      };
    });
}

export function landCaptions(world: World, courseOf: Map<number, Point>): Caption[] {
  return [...featureCaptions(world), ...riverCaptions(world, courseOf)].sort(byFallingSize);
}
