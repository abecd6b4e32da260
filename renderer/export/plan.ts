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
export interface Plan {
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

export const usePlan: UseBoundStore<StoreApi<Plan>> = create<Plan>(() => ({
  format: 'png',
  part: 'whole',
  picturePreset: OWN_SIZE,
  rasterPreset: OWN_SIZE,
  widthPixels: USUAL_WIDTH,
  isBare: false,
  isTextOnly: false,
}));

function pictureRequest(request: RegionExport, plan: Plan, map: MapSize, view: Frame | undefined): RegionExport {
  const preset = PICTURE_PRESETS[plan.picturePreset];
  const look = switchLayers(
    request.look,
    plan.isBare ? LAYER_NAMES.filter((layer) => !NATURE.includes(layer)) : [],
    false,
  );
  const picture = { ...request, look, isTextOnly: plan.isTextOnly };
  if (preset) return sizedByPreset(picture, preset, map, plan.gridPixels);
  if (!view) return picture;
  // The view at any width is the same map as on screen, only finer.
  const { left, right } = areaOf(picture, map);
  return { ...picture, pixelsPerPoint: picture.widthPixels / ((right - left) * view.pointsPerUnit) };
}

/** Throws an `InputError` if the plan asks for what cannot be made. */
export function requestOf(plan: Plan, look: Look, map: MapSize, screen: Frame | null): RegionExport {
  const { format, part, widthPixels } = plan;
  const { family } = EXPORT_FORMATS[format];
  const view = (part === 'view' && screen) || undefined;
  const wanted = view ? frameBox(view, pixelsPerUnit(view)) : part === 'rectangle' ? plan.rectangle : undefined;
  const request: RegionExport = {
    kind: 'region',
    format,
    look,
    widthPixels,
    area: areaOf({ area: format === 'json' ? undefined : wanted }, map),
  };
  if (family !== 'picture') return { ...request, ...(family === 'raster' && RASTER_PRESETS[plan.rasterPreset]) };
  const picture = pictureRequest(request, plan, map, view);
  pictureFrame(map, picture);
  return picture;
}
