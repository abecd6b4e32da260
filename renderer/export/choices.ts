import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { type Frame, frameBox, pixelsPerUnit } from '../../core/cartography/frame.ts';
import { LAYER_NAMES, NATURE } from '../../core/cartography/layers.ts';
import { type Look, switchLayers } from '../../core/cartography/look.ts';
import { pictureFrame, USUAL_WIDTH } from '../../core/cartography/picture.ts';
import { areaOf, EXPORT_FORMATS, type FormatName, type RegionExport } from '../../core/formats/export-formats.ts';
import { PICTURE_PRESETS, sizedByPreset } from '../../core/formats/picture-presets.ts';
import { RASTER_PRESETS } from '../../core/formats/raster-presets.ts';
import type { MapSize } from '../../core/geometry/mesh.ts';
import type { Box } from '../../core/geometry/plane.ts';

/** What the export dialog has been told. It outlasts the dialog, so that the next export starts from the last. */
export interface ExportChoices {
  format: FormatName;
  part: 'whole' | 'view' | 'rectangle';
  rectangle?: Box;
  picturePreset: string;
  rasterPreset: string;
  widthPixels: number;
  /** The preset's usual unless given. */
  gridPixels?: number;
  isBare: boolean;
  isTextOnly: boolean;
}

export const OWN_SIZE = 'own';

export const useExportChoices: UseBoundStore<StoreApi<ExportChoices>> = create<ExportChoices>(() => ({
  format: 'png',
  part: 'whole',
  picturePreset: OWN_SIZE,
  rasterPreset: OWN_SIZE,
  widthPixels: USUAL_WIDTH,
  isBare: false,
  isTextOnly: false,
}));

function pictureRequest(
  request: RegionExport,
  choices: ExportChoices,
  map: MapSize,
  view: Frame | undefined,
): RegionExport {
  const preset = PICTURE_PRESETS[choices.picturePreset];
  const leftOut = choices.isBare ? LAYER_NAMES.filter((layer) => !NATURE.includes(layer)) : [];
  const look = switchLayers(request.look, leftOut, false);
  const picture = { ...request, look, isTextOnly: choices.isTextOnly };
  if (preset) return sizedByPreset(picture, preset, map, choices.gridPixels);
  if (!view) return picture;
  // The view at any width is the same map as on screen, only finer.
  const { left, right } = areaOf(picture, map);
  return { ...picture, pixelsPerPoint: picture.widthPixels / ((right - left) * view.pointsPerUnit) };
}

/** Throws an `InputError` if the choices ask for what cannot be made. */
export function requestOf(choices: ExportChoices, look: Look, map: MapSize, screen: Frame | null): RegionExport {
  const { format, part, widthPixels } = choices;
  const { family } = EXPORT_FORMATS[format];
  const view = (part === 'view' && screen) || undefined;
  const wanted = { whole: undefined, view: view && frameBox(view, pixelsPerUnit(view)), rectangle: choices.rectangle }[
    part
  ];
  const request: RegionExport = {
    kind: 'region',
    format,
    look,
    widthPixels,
    area: areaOf({ area: format === 'json' ? undefined : wanted }, map),
  };
  if (family !== 'picture') return { ...request, ...(family === 'raster' && RASTER_PRESETS[choices.rasterPreset]) };
  const picture = pictureRequest(request, choices, map, view);
  // This refuses a picture that is too large or too thin.
  pictureFrame(map, picture);
  return picture;
}
