import type { Frame } from '../../core/cartography/frame.ts';
import type { GroundEdit } from '../../core/editing/ground/follow.ts';
import { pointsOf } from '../../core/editing/ground/stroke.ts';
import { type Box, boundsOf, grow } from '../../core/geometry/plane.ts';
import { engine } from '../engine.ts';
import type { Patch } from '../map/content.ts';
import { mapCamera, useCamera } from '../map/remote.ts';
import type { Shown } from '../store.ts';
import { useTools } from './tools.ts';

/** How many pixels a draft may have, and how many of the brush's radii around the stroke it shows. */
const KINDS = {
  rough: { pixels: 16_000, radii: 1.1 },
  followed: { pixels: 110_000, radii: 2.2 },
};

type Kind = keyof typeof KINDS;

function frameOf(box: Box, { widthKm, heightKm }: Shown['land'], mostPixels: number): Frame {
  const { pointsPerUnit } = useCamera.getState();
  const [left, top] = [Math.max(0, box.left), Math.max(0, box.top)];
  const [width, height] = [Math.min(widthKm, box.right) - left, Math.min(heightKm, box.bottom) - top];
  const pixelsPerPoint = Math.min(devicePixelRatio, Math.sqrt(mostPixels / Math.abs(width * height)) / pointsPerUnit);
  const pixels = (km: number): number => Math.floor(km * pointsPerUnit * pixelsPerPoint);
  return {
    pointsPerUnit,
    pixelsPerPoint,
    left: pixels(left),
    top: pixels(top),
    width: pixels(width),
    height: pixels(height),
  };
}

/**
 * Shows a stroke while it is painted. A rough draft of its newest part comes first, and then one of all of it with
 * rivers and biomes. One of each kind is asked for at a time, so a quick hand skips drafts and never waits for them.
 */
export class Drafting {
  private edit: GroundEdit | undefined;
  /** How many of the stroke's points each kind has shown. */
  private readonly shownPoints: Record<Kind, number> = { rough: 0, followed: 0 };
  private readonly asking: Set<Kind> = new Set();
  private patches: (Patch & { points: number })[] = [];

  constructor(private readonly shown: Shown) {}

  follow(edit: GroundEdit): void {
    this.edit = edit;
    void this.ask('rough');
  }

  /** What has been drafted stays until the edited ground replaces it. */
  stop(): void {
    this.edit = undefined;
  }

  discard(): void {
    this.stop();
    mapCamera.current?.showPatches([]);
    useTools.setState({ draft: undefined });
  }

  private async ask(kind: Kind): Promise<void> {
    const { edit, shown } = this;
    const points = edit ? pointsOf(edit) : [];
    if (!edit || this.asking.has(kind) || points.length <= this.shownPoints[kind]) return;
    const fresh = kind === 'rough' ? points.slice(Math.max(0, this.shownPoints.rough - 1)) : points;
    const frame = frameOf(grow(boundsOf(fresh), KINDS[kind].radii * edit.radiusKm), shown.land, KINDS[kind].pixels);
    if (frame.width < 1 || frame.height < 1) return;
    this.asking.add(kind);
    this.shownPoints[kind] = points.length;
    const { landId } = shown.snapshot;
    performance.mark(`${kind}-draft-asked`);
    // A stroke that cannot be followed is refused, with its reason, when it ends.
    const draft = await engine()
      .draftStroke(landId, { edit, look: shown.look, frame, isFollowed: kind === 'followed' })
      .catch(() => null);
    this.asking.delete(kind);
    if (draft && this.edit) {
      performance.mark(`${kind}-draft-shown`);
      this.lay({ frame, pixels: draft.pixels, points: points.length }, kind);
      if (draft.lines) useTools.setState({ draft: { landId, lines: draft.lines } });
    }
    // The slow draft waits for the quick one, which would otherwise share the processor with it.
    await Promise.all([this.ask('rough'), this.ask('followed')]);
  }

  private lay(patch: Patch & { points: number }, kind: Kind): void {
    if (kind === 'followed') this.patches = [patch, ...this.patches.filter(({ points }) => points > patch.points)];
    else if (this.patches.every(({ points }) => points < patch.points)) this.patches.push(patch);
    mapCamera.current?.showPatches(this.patches);
  }
}
