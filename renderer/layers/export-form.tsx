import { type ReactElement, useState } from 'react';
import { type Frame, frameBox, pixelsPerUnit } from '../../core/cartography/frame.ts';
import { markersOf } from '../../core/cartography/layer-map/overlay.ts';
import { checkLegendFits } from '../../core/cartography/layer-map/picture.ts';
import { cellsIn } from '../../core/cartography/layer-map/sampling.ts';
import { type Box, boxAround } from '../../core/geometry/plane.ts';
import { clamp } from '../../core/geometry/scalar.ts';
import { findNode, linkStack } from '../../core/layers/stack.ts';
import { BORDER_BLOCKS, checkArea, type LayerWorld, MAP_SCALES, stackOf } from '../../core/minecraft/layer-world.ts';
import { SIGHTS, showsAt } from '../../core/minecraft/sights/kinds.ts';
import { kindsIn } from '../../core/minecraft/sights/versions.ts';
import { formatNumber } from '../../core/wording.ts';
import { attempt } from '../attempt.ts';
import { Check } from '../controls/check.tsx';
import { Choice } from '../controls/choice.tsx';
import { FormDialog } from '../controls/form-dialog.tsx';
import { NumberInput } from '../controls/number-input.tsx';
import { optionsOf } from '../controls/options.ts';
import { shell } from '../engine.ts';
import { useApp } from '../store.ts';

const SCALES = optionsOf(MAP_SCALES, (blocks) => (blocks === 1 ? '1 block' : `${blocks} blocks`));
const SIDES = { left: 'West edge, x', right: 'East edge, x', top: 'North edge, z', bottom: 'South edge, z' } as const;
/** What is offered if the map has not yet been drawn. */
const AROUND_ORIGIN = boxAround({ x: 0, y: 0 }, 2048);

/** What is drawn besides the cells. */
type Extras = Record<'hasRelief' | 'hasSights' | 'hasPins' | 'hasGrid' | 'hasLegend', boolean>;

const NO_EXTRAS: Extras = { hasRelief: false, hasSights: false, hasPins: false, hasGrid: false, hasLegend: false };

function extrasOnScreen(world: LayerWorld): Extras {
  const { hasRelief, sights, hasChunkGrid, hasRegionGrid } = world.view;
  return {
    hasRelief,
    hasSights: sights.length > 0,
    hasPins: markersOf(world).length > 0,
    hasGrid: hasChunkGrid || hasRegionGrid,
    hasLegend: false,
  };
}

function blocksOnScreen(frame: Frame | null): Box {
  const { left, top, right, bottom } = frame ? frameBox(frame, pixelsPerUnit(frame)) : AROUND_ORIGIN;
  const inWorld = (blocks: number): number => clamp(Math.round(blocks), -BORDER_BLOCKS, BORDER_BLOCKS);
  return { left: inWorld(left), top: inWorld(top), right: inWorld(right), bottom: inWorld(bottom) };
}

function EdgeFields({ box, onChange }: { box: Box; onChange(box: Box): void }): ReactElement[] {
  return (Object.keys(SIDES) as (keyof Box)[]).map((side) => (
    <NumberInput
      key={side}
      label={SIDES[side]}
      value={box[side]}
      least={-BORDER_BLOCKS}
      most={BORDER_BLOCKS}
      onChange={(blocks) => onChange({ ...box, [side]: blocks })}
    />
  ));
}

interface ExtrasProps {
  world: LayerWorld;
  blocksPerCell: number;
  /** A layer from the middle of the stack has nothing drawn over it. */
  isFinishedMap: boolean;
  extras: Extras;
  onChange(extras: Extras): void;
}

function ExtrasFields({ world, blocksPerCell, isFinishedMap, extras, onChange }: ExtrasProps): ReactElement {
  const check = (name: keyof Extras, label: string): ReactElement => (
    <Check label={label} isSelected={extras[name]} onChange={(isOn) => onChange({ ...extras, [name]: isOn })} />
  );
  const leftOut = kindsIn(world.game.version)
    .filter((kind) => extras.hasSights && world.view.sights.includes(kind) && !showsAt(kind, blocksPerCell))
    .map((kind) => SIGHTS[kind].plural.toLowerCase());
  return (
    <div className="fields">
      {isFinishedMap && (
        <>
          {check('hasRelief', 'Relief')}
          {check('hasSights', 'The structures that are switched on')}
          {leftOut.length > 0 && <p className="muted">Too many to draw at this scale: {leftOut.join(', ')}.</p>}
          {markersOf(world).length > 0 && check('hasPins', 'Pins and the player')}
          {check('hasGrid', 'Grid, with coordinates')}
        </>
      )}
      {check('hasLegend', 'Legend and scale, below the map')}
    </div>
  );
}

/** Starts from what is on screen: the view's rectangle, its scale, its layer and what is drawn over it. */
export function LayerExportForm({ world }: { world: LayerWorld }): ReactElement {
  const frame = useApp((state) => state.restingFrame);
  const layer = useApp((state) => state.focus.layer);
  const [box, setBox] = useState(blocksOnScreen(frame));
  const [scale, setScale] = useState(MAP_SCALES.findLast((blocks) => blocks * (frame?.pointsPerUnit ?? 1) <= 1) ?? 1);
  const [extras, setExtras] = useState(layer ? NO_EXTRAS : extrasOnScreen(world));
  const blocksPerCell = layer ? findNode(linkStack(stackOf(world)), layer).blocksPerCell : scale;
  const area = cellsIn(box, blocksPerCell);
  const { fault } = attempt(() => {
    checkArea(area, blocksPerCell);
    if (extras.hasLegend) checkLegendFits(area);
  });
  const submit = (): void => {
    const { hasSights, ...drawn } = extras;
    const sights = hasSights ? world.view.sights : [];
    shell.ask({
      type: 'export',
      request: { kind: 'layers', format: 'png', area, blocksPerCell, layer, sights, ...drawn },
    });
  };
  const size = `${formatNumber(area.width)} × ${formatNumber(area.height)} pixels.`;
  return (
    <FormDialog title="Export a picture" action="Export…" isDisabled={fault !== undefined} onSubmit={submit}>
      <EdgeFields box={box} onChange={setBox} />
      {!layer && <Choice label="Each pixel is" options={SCALES} value={scale} onChange={setScale} />}
      <ExtrasFields
        world={world}
        blocksPerCell={blocksPerCell}
        isFinishedMap={!layer}
        extras={extras}
        onChange={setExtras}
      />
      <p className={fault ? 'caution' : 'muted'}>{fault ?? (layer ? `The ${layer} layer, ${size}` : size)}</p>
    </FormDialog>
  );
}
