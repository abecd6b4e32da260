import { type Box, grow, overlaps } from '../../geometry/plane.ts';
import { InputError } from '../../input-error.ts';
import type { Area } from '../../layers/patch.ts';
import { REGION_BLOCKS } from '../../minecraft/coordinates.ts';
import { SIGHTS, type SightKind } from '../../minecraft/sights/kinds.ts';
import { type Frame, frameBox } from '../frame.ts';
import { legendBox } from '../furniture/legend-box.ts';
import { note, type Piece } from '../furniture/piece.ts';
import { scaleBar } from '../furniture/scale-bar.ts';
import { type Legend, patchSwatch } from '../legend.ts';
import { joinScenes, type Label, type MeasureText, type Scene, type SceneLayer } from '../scene/marks.ts';
import { boxLine } from '../scene/shapes.ts';
import { ATLAS } from '../styles/atlas.ts';
import { ICON_RADIUS, iconPaths } from './icon-art.ts';
import type { SightSupply } from './icons.ts';
import type { Meaning } from './legend.ts';
import { type Marker, NAME, overlayScene } from './overlay.ts';

/** What an exported picture of a layer world has besides its ground. A pixel is a point. */
export interface LayerPicture {
  /** In pixels from the world's origin. */
  area: Area;
  blocksPerPixel: number;
  kinds: SightKind[];
  markers: Marker[];
  hasGrid: boolean;
  /** What the ground's colours mean, if there is a legend. */
  meanings?: Meaning[];
}

/** The longest biome's name, with its swatch and the legend's margins. */
const LEAST_LEGEND_PIXELS = 300;
const LEGEND_MARGIN = 10;
/** Room for the longest coordinate between two lines. */
const LEAST_GRID_PIXELS = 128;
const FIGURES = { ...NAME, family: 'alegreya-sans', smallest: 14, largest: 14 } as const;
const FIGURE_INSET = 5;

export function checkLegendFits({ width }: Area): void {
  if (width < LEAST_LEGEND_PIXELS)
    throw new InputError(`A picture with a legend must be at least ${LEAST_LEGEND_PIXELS} pixels wide.`);
}

/** Regions or, where they are too small, squares of several. */
function gridBlocks(blocksPerPixel: number): number {
  return Math.max(REGION_BLOCKS, LEAST_GRID_PIXELS * blocksPerPixel);
}

/** Each line's coordinate, along the top and the left edges. The corner is left to the top's. */
function gridFigures({ area, blocksPerPixel }: LayerPicture, measure: MeasureText): Label[] {
  const spacing = gridBlocks(blocksPerPixel) / blocksPerPixel;
  const lines = (from: number, to: number): number[] => {
    const first = Math.ceil(from / spacing);
    return Array.from(
      { length: Math.max(0, Math.ceil(to / spacing) - first) },
      (_, index) => (first + index) * spacing,
    );
  };
  const figure = (axis: string, line: number, x: number, y: number): Label =>
    note(`${axis} = ${line * blocksPerPixel}`, FIGURES, { x: x + FIGURE_INSET, y: y + 2 * FIGURE_INSET }, measure);
  const height = FIGURES.smallest + FIGURE_INSET;
  return [
    ...lines(area.x, area.x + area.width).map((x) => figure('x', x, x, area.z)),
    ...lines(area.z + height, area.z + area.height - height).map((z) => figure('z', z, area.x, z)),
  ].filter(({ boxes }) => boxes[0].right <= area.x + area.width);
}

function legendsOf({ kinds, markers }: LayerPicture, meanings: readonly Meaning[]): Legend[] {
  const spawn = markers.find(({ icon }) => icon === 'spawn');
  const swatches = kinds.map((kind) => ({
    title: kind === 'spawn' && spawn ? spawn.name : SIGHTS[kind].title,
    paths: iconPaths(kind),
    height: 2 * ICON_RADIUS + 2,
  }));
  const colors: Legend = { kind: 'swatches', title: 'Colours', swatches: meanings.map(patchSwatch) };
  return swatches.length > 0 ? [{ kind: 'swatches', title: 'Structures', swatches }, colors] : [colors];
}

/** The strip of paper that is added below the map, so that the legend hides none of it. */
export function legendStrip(picture: LayerPicture, meanings: readonly Meaning[], measure: MeasureText): Piece {
  const { width } = picture.area;
  const bar = scaleBar(ATLAS, 1 / picture.blocksPerPixel, 'blocks', measure);
  const box = legendBox(ATLAS, legendsOf(picture, meanings), measure, width - 2 * LEGEND_MARGIN);
  const height = Math.ceil(bar.height + box.height + LEGEND_MARGIN);
  return {
    width,
    height,
    draw: ({ x, y }) =>
      joinScenes([
        {
          paths: [
            { lines: [boxLine({ left: x, top: y, right: x + width, bottom: y + height })], fill: ATLAS.inks.paper },
          ],
          labels: [],
        },
        bar.draw({ x, y }),
        box.draw({ x: x + LEGEND_MARGIN, y: y + bar.height }),
      ]),
  };
}

/** From the bottom up. */
export function composeLayerPicture(
  picture: LayerPicture,
  sightsIn: SightSupply['sightsIn'],
  measure: MeasureText,
): SceneLayer[] {
  const { area, blocksPerPixel, kinds, markers, hasGrid, meanings } = picture;
  const overlay = {
    markers,
    hasChunkGrid: hasGrid,
    regionGridBlocks: hasGrid ? gridBlocks(blocksPerPixel) : undefined,
    sights: { kinds, sightsIn },
  };
  const figures = (box: Box): Label[] =>
    hasGrid ? gridFigures(picture, measure).filter(({ boxes }) => overlaps(box, grow(boxes[0], FIGURE_INSET))) : [];
  const legend = (frame: Frame): Scene =>
    meanings && frame.top + frame.height > area.z + area.height
      ? legendStrip(picture, meanings, measure).draw({ x: area.x, y: area.z + area.height })
      : { paths: [], labels: [] };
  return [
    { name: 'overlay', sceneIn: (frame) => overlayScene(overlay, frame, measure) },
    { name: 'coordinates', sceneIn: (frame) => ({ paths: [], labels: figures(frameBox(frame, 1)) }) },
    { name: 'legend', sceneIn: legend },
  ];
}
