import type { Canvas } from '@napi-rs/canvas';
import { type Pen, paintScene } from '../../../core/cartography/canvas-painter.ts';
import type { Frame } from '../../../core/cartography/frame.ts';
import { isFlat } from '../../../core/cartography/ground.ts';
import { appearanceOf } from '../../../core/cartography/look.ts';
import { pictureFrame, resized } from '../../../core/cartography/picture.ts';
import { svgPieces } from '../../../core/cartography/svg-painter.ts';
import { clamp } from '../../../core/geometry/scalar.ts';
import { pngPieces } from '../png.ts';
import type { Thread } from '../thread.ts';
import type { ExportJob, Writer } from './job.ts';

/** Bands of about this many pixels are large enough to be worth a message and small enough to share out evenly. */
const BAND_PIXELS = 1 << 20;
/** A band's margins are worked out again for each, so it is never thinner than this. */
const LEAST_BAND_ROWS = 64;
const MOST_BAND_ROWS = 256;
const QUALITY = 90;
/** The ground under vector lines is soft, so it needs no more pixels than this, and is given no fewer to a point. */
const MOST_GROUND_PIXELS = 40e6;
const LEAST_GROUND_DENSITY = 2;
/** A PDF with no density of its own has its points as large as a screen's. */
const SCREEN_POINTS_PER_INCH = 96;
const PDF_UNITS_PER_INCH = 72;
const MM_PER_INCH = 25.4;
/** Home printers cannot reach nearer to a sheet's edge. */
const PAPER_MARGIN_MM = 6.5;

/** It takes longer to load than a small export takes to write, and exports of data need none of it. */
function loadSkia(): Promise<typeof import('@napi-rs/canvas')> {
  return import('@napi-rs/canvas');
}

function inBandsOf<Result>(
  { inBands }: ExportJob,
  frame: Frame,
  paint: (calls: Thread['calls'], band: Frame) => Promise<Result>,
): AsyncGenerator<Result> {
  const rows = clamp(Math.ceil(BAND_PIXELS / frame.width), LEAST_BAND_ROWS, MOST_BAND_ROWS);
  return inBands(frame.height, rows, (calls, top, height) => paint(calls, { ...frame, top: frame.top + top, height }));
}

/** Joins bands of RGBA rows on one canvas. */
async function assemble(
  bands: AsyncIterable<Uint8Array | Uint8ClampedArray>,
  { width, height }: Frame,
): Promise<Canvas> {
  const { createCanvas, ImageData } = await loadSkia();
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  let top = 0;
  for await (const band of bands) {
    const rows = band.length / (4 * width);
    pen.putImageData(
      new ImageData(new Uint8ClampedArray(band.buffer, band.byteOffset, band.length), width, rows),
      0,
      top,
    );
    top += rows;
  }
  return canvas;
}

function paintGround(job: ExportJob, frame: Frame): Promise<Canvas> {
  const wanted = frame.width * Math.max(1, LEAST_GROUND_DENSITY / frame.pixelsPerPoint);
  const ground = resized(
    frame,
    Math.round(Math.min(wanted, Math.sqrt((MOST_GROUND_PIXELS * frame.width) / frame.height))),
  );
  return assemble(
    inBandsOf(job, ground, (calls, band) => calls.paintGround(job.request.look, band)),
    ground,
  );
}

/** Flat colour would be smudged by JPEG, and packs well without it. */
function hasFlatGround({ request }: ExportJob): boolean {
  const appearance = appearanceOf(request.look);
  return isFlat(appearance) && !appearance.layers.has('paper');
}

function titleOf({ request, survey }: ExportJob): string {
  return request.look.title || survey().land.title;
}

/** A writer of one file. It checks the picture's size at once. */
function pictureWriter(pieces: (job: ExportJob, frame: Frame) => AsyncIterable<string | Uint8Array>): Writer {
  return (job) => [{ pieces: pieces(job, pictureFrame(job.moment.world.mesh, job.request)) }];
}

function paintWhole(job: ExportJob, frame: Frame): Promise<Canvas> {
  return assemble(
    inBandsOf(job, frame, (calls, band) => calls.paintPicture(job.request, band)),
    frame,
  );
}

async function* svg(job: ExportJob, frame: Frame): AsyncGenerator<string> {
  const { request, survey } = job;
  const [{ layersOfPicture }, { SKIA_TYPEFOUNDER }] = await Promise.all([
    import('../picture-work.ts'),
    import('../skia.ts'),
  ]);
  const canvas = await paintGround(job, frame);
  const ground = await (hasFlatGround(job)
    ? canvas.toDataURLAsync('image/png')
    : canvas.toDataURLAsync('image/jpeg', QUALITY / 100));
  const { dpi, isTextOnly = false } = request;
  yield* svgPieces(
    { title: titleOf(job), frame, ground, layers: layersOfPicture(survey(), request), isTextOnly, dpi },
    SKIA_TYPEFOUNDER,
  );
}

/** Without a sheet of paper, the page is just the picture. */
function layOutPage(
  { dpi, pageMm }: ExportJob['request'],
  frame: Frame,
): Record<'pageWidth' | 'pageHeight' | 'unitsPerPixel', number> {
  const natural = PDF_UNITS_PER_INCH / (dpi ?? SCREEN_POINTS_PER_INCH * frame.pixelsPerPoint);
  if (!pageMm) return { pageWidth: frame.width * natural, pageHeight: frame.height * natural, unitsPerPixel: natural };
  const [pageWidth, pageHeight, margins] = [...pageMm, 2 * PAPER_MARGIN_MM].map(
    (mm) => (mm * PDF_UNITS_PER_INCH) / MM_PER_INCH,
  );
  const unitsPerPixel = Math.min(natural, (pageWidth - margins) / frame.width, (pageHeight - margins) / frame.height);
  return { pageWidth, pageHeight, unitsPerPixel };
}

async function* pdf(job: ExportJob, frame: Frame): AsyncGenerator<Uint8Array> {
  const { request, survey } = job;
  const { layersOfPicture } = await import('../picture-work.ts');
  const ground = await paintGround(job, frame);
  const { pageWidth, pageHeight, unitsPerPixel } = layOutPage(request, frame);
  const [width, height] = [frame.width * unitsPerPixel, frame.height * unitsPerPixel];
  const { PDFDocument } = await loadSkia();
  const document = new PDFDocument({
    title: titleOf(job),
    creator: 'Terrane',
    encodingQuality: hasFlatGround(job) ? undefined : QUALITY,
  });
  const pen = document.beginPage(pageWidth, pageHeight) as ReturnType<Canvas['getContext']> & Pen;
  pen.translate((pageWidth - width) / 2, (pageHeight - height) / 2);
  pen.scale(unitsPerPixel, unitsPerPixel);
  pen.rect(0, 0, frame.width, frame.height);
  pen.clip();
  pen.drawImage(ground, 0, 0, frame.width, frame.height);
  for (const { sceneIn } of layersOfPicture(survey(), request)) paintScene(pen, sceneIn(frame), frame);
  document.endPage();
  yield document.close();
}

export const PICTURE_WRITERS = {
  png: pictureWriter(async function* (job, frame) {
    // Held by this thread, it is not unloaded when the painting threads end.
    await loadSkia();
    const bands = inBandsOf(job, frame, (calls, band) => calls.compressPicture(job.request, band));
    yield* pngPieces(frame.width, frame.height, bands, {
      dpi: job.request.dpi ?? SCREEN_POINTS_PER_INCH * frame.pixelsPerPoint,
    });
  }),
  jpeg: pictureWriter(async function* (job, frame) {
    yield await (await paintWhole(job, frame)).encode('jpeg', { quality: QUALITY, resolution: job.request.dpi });
  }),
  webp: pictureWriter(async function* (job, frame) {
    yield await (await paintWhole(job, frame)).encode('webp', QUALITY);
  }),
  svg: pictureWriter(svg),
  pdf: pictureWriter(pdf),
} satisfies Record<string, Writer>;
