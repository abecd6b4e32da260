import { type ReactElement, useEffect, useRef, useState } from 'react';
import { paintScene } from '../../core/cartography/canvas-painter.ts';
import { switchLayers } from '../../core/cartography/look.ts';
import { composePicture, LEAST_WIDTH, type Picture, pictureFrame, resized } from '../../core/cartography/picture.ts';
import { STYLES } from '../../core/cartography/styles.ts';
import type { ViewName } from '../../core/cartography/views.ts';
import { areaOf, EXPORT_FORMATS, type FormatName, type RegionExport } from '../../core/formats/export-formats.ts';
import type { RegionSnapshot } from '../../core/protocol.ts';
import { penOf } from '../canvas.ts';
import { PREVIEW_SIZE } from '../controls/preview-layout.tsx';
import { engine } from '../engine.ts';
import { measureText } from '../map/ink.ts';
import { consult } from '../regions/consult.ts';

/** What stands for each format that is not a picture. */
const STAND_IN_VIEWS: Partial<Record<FormatName, ViewName>> = {
  heightmap: 'elevation',
  raw: 'elevation',
  'biome-mask': 'biomes',
  tiled: 'biomes',
  'water-mask': 'elevation',
};

/** The width at which an area just fits the preview. */
function fittingWidth(request: RegionExport, { land }: RegionSnapshot): number {
  const { left, top, right, bottom } = areaOf(request, land);
  return Math.max(1, Math.min(PREVIEW_SIZE.width, (PREVIEW_SIZE.height * (right - left)) / (bottom - top)));
}

/** Data is previewed as a plain map of the area that it covers. */
function pictureOf(request: RegionExport, snapshot: RegionSnapshot): Picture {
  const { family } = EXPORT_FORMATS[request.format];
  if (family === 'picture') return request;
  const plain = {
    ...request.look,
    style: { ...STYLES.atlas, layers: { ...STYLES.atlas.layers, 'scale-bar': false } },
    view: STAND_IN_VIEWS[request.format] ?? 'landscape',
    stage: undefined,
  };
  const widthPixels = Math.max(LEAST_WIDTH, Math.round(fittingWidth(request, snapshot)));
  return { format: 'png', look: switchLayers(plain, ['grid'], family === 'tiles'), area: request.area, widthPixels };
}

async function paintPreview(
  canvas: HTMLCanvasElement,
  snapshot: RegionSnapshot,
  request: RegionExport,
  isWanted: () => boolean,
): Promise<void> {
  const { id, landId, land } = snapshot;
  const picture = pictureOf(request, snapshot);
  const width = fittingWidth(request, snapshot);
  // Twice the screen's density, since the lines of a large picture are far thinner here than a pixel.
  const frame = resized(pictureFrame(land, picture), Math.ceil(2 * width));
  const [ground, view, legends] = await Promise.all([
    engine().paintGround(landId, picture.look, frame),
    consult(id, 'viewYear', picture.look),
    picture === request ? consult(id, 'legends', picture.look) : [],
  ]);
  const pen = penOf(canvas);
  if (!isWanted() || !ground || !view || !pen) return;
  Object.assign(canvas, { width: frame.width, height: frame.height });
  canvas.style.width = `${width}px`;
  pen.putImageData(new ImageData(ground as Uint8ClampedArray<ArrayBuffer>, frame.width, frame.height), 0, 0);
  for (const { sceneIn } of composePicture({ ...land, ...view.chart }, legends ?? [], picture, measureText).layers)
    paintScene(pen, sceneIn(frame), frame);
}

/** The picture itself, made small by the code that will make it large. */
export function Preview({
  snapshot,
  request,
}: {
  snapshot: RegionSnapshot;
  request: RegionExport | undefined;
}): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const wanted = JSON.stringify(request);
  const [painted, setPainted] = useState<string>();
  useEffect(() => {
    let isLatest = true;
    const finish = (): unknown => isLatest && setPainted(wanted);
    // A failure is the engine's stopping, or an area too thin to preview.
    if (wanted)
      paintPreview(canvas.current as HTMLCanvasElement, snapshot, JSON.parse(wanted), () => isLatest).then(
        finish,
        finish,
      );
    return () => {
      isLatest = false;
    };
  }, [snapshot, wanted]);
  return (
    <div className="preview" aria-busy={request !== undefined && painted !== wanted}>
      <canvas ref={canvas} role="img" aria-label="Preview" hidden={!request} />
    </div>
  );
}
