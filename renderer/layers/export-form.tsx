import { type ReactElement, useState } from 'react';
import { frameBox, pixelsPerUnit } from '../../core/cartography/frame.ts';
import { markersOf } from '../../core/cartography/layer-map/overlay.ts';
import { checkLegendFits } from '../../core/cartography/layer-map/picture.ts';
import { cellsIn } from '../../core/cartography/layer-map/sampling.ts';
import { clamp } from '../../core/geometry/scalar.ts';
import { messageOf } from '../../core/input-error.ts';
import type { Area } from '../../core/layers/patch.ts';
import { findNode, linkStack } from '../../core/layers/stack.ts';
import { BORDER_BLOCKS, checkArea, type LayerWorld, MAP_SCALES, stackOf } from '../../core/minecraft/layer-world.ts';
import { SIGHTS, showsAt } from '../../core/minecraft/sights/kinds.ts';
import { kindsIn } from '../../core/minecraft/sights/versions.ts';
import { formatNumber } from '../../core/wording.ts';
import { Check } from '../controls/check.tsx';
import { Choice } from '../controls/choice.tsx';
import { FormDialog } from '../controls/form-dialog.tsx';
import { NumberInput } from '../controls/number-input.tsx';
import { shell } from '../engine.ts';
import { useApp } from '../store.ts';

const SCALES = Object.fromEntries(
  MAP_SCALES.map((blocks) => [blocks, { title: blocks === 1 ? '1 block' : `${blocks} blocks` }]),
);
const SIDES = { left: 'West edge, x', right: 'East edge, x', top: 'North edge, z', bottom: 'South edge, z' } as const;

function faultOf(area: Area, blocksPerCell: number, hasLegend: boolean): string | undefined {
  try {
    checkArea(area, blocksPerCell);
    if (hasLegend) checkLegendFits(area);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** Names the kinds that are switched on but are not drawn at a scale. */
function LeftOut({
  world: { game, view },
  blocksPerCell,
}: {
  world: LayerWorld;
  blocksPerCell: number;
}): ReactElement | null {
  const names = kindsIn(game.version)
    .filter((kind) => view.sights.includes(kind) && !showsAt(kind, blocksPerCell))
    .map((kind) => SIGHTS[kind].plural.toLowerCase());
  return names.length > 0 ? <p className="muted">Too many to draw at this scale: {names.join(', ')}.</p> : null;
}

/** Starts from what is on screen: the view's rectangle, its scale, its layer and what is drawn over it. */
export function LayerExportForm({ world }: { world: LayerWorld }): ReactElement {
  const { restingFrame: frame, focus } = useApp.getState();
  const seen = frame ? frameBox(frame, pixelsPerUnit(frame)) : { left: -2048, top: -2048, right: 2048, bottom: 2048 };
  const inWorld = (blocks: number): number => clamp(Math.round(blocks), -BORDER_BLOCKS, BORDER_BLOCKS);
  const [box, setBox] = useState({
    left: inWorld(seen.left),
    top: inWorld(seen.top),
    right: inWorld(seen.right),
    bottom: inWorld(seen.bottom),
  });
  const [scale, setScale] = useState(MAP_SCALES.findLast((blocks) => blocks * (frame?.pointsPerUnit ?? 1) <= 1) ?? 1);
  const [hasRelief, setRelief] = useState(world.view.hasRelief && !focus.layer);
  const [hasSights, setSights] = useState(world.view.sights.length > 0 && !focus.layer);
  const hasMarkers = markersOf(world).length > 0;
  const [hasPins, setPins] = useState(hasMarkers && !focus.layer);
  const [hasGrid, setGrid] = useState((world.view.hasChunkGrid || world.view.hasRegionGrid) && !focus.layer);
  const [hasLegend, setLegend] = useState(false);
  const blocksPerCell = focus.layer ? findNode(linkStack(stackOf(world)), focus.layer).blocksPerCell : scale;
  const area = cellsIn(box, blocksPerCell);
  const fault = faultOf(area, blocksPerCell, hasLegend);
  const drawn = { hasRelief, sights: hasSights ? world.view.sights : [], hasPins, hasGrid, hasLegend };
  const request = { kind: 'layers', format: 'png', area, blocksPerCell, layer: focus.layer, ...drawn } as const;
  return (
    <FormDialog
      title="Export a picture"
      action="Export…"
      isDisabled={fault !== undefined}
      onSubmit={() => shell.ask({ type: 'export', request })}
    >
      {(Object.keys(SIDES) as (keyof typeof SIDES)[]).map((side) => (
        <NumberInput
          key={side}
          label={SIDES[side]}
          value={box[side]}
          least={-BORDER_BLOCKS}
          most={BORDER_BLOCKS}
          onChange={(blocks) => setBox({ ...box, [side]: blocks })}
        />
      ))}
      {!focus.layer && (
        <Choice
          label="Each pixel is"
          options={SCALES}
          value={String(scale)}
          onChange={(key) => setScale(Number(key))}
        />
      )}
      <div className="fields">
        {!focus.layer && (
          <>
            <Check label="Relief" isSelected={hasRelief} onChange={setRelief} />
            <Check label="The structures that are switched on" isSelected={hasSights} onChange={setSights} />
            {hasSights && <LeftOut world={world} blocksPerCell={blocksPerCell} />}
            {hasMarkers && <Check label="Pins and the player" isSelected={hasPins} onChange={setPins} />}
            <Check label="Grid, with coordinates" isSelected={hasGrid} onChange={setGrid} />
          </>
        )}
        <Check label="Legend and scale, below the map" isSelected={hasLegend} onChange={setLegend} />
      </div>
      <p className={fault ? 'caution' : 'muted'}>
        {fault ??
          `${focus.layer ? `The ${focus.layer} layer, ` : ''}${formatNumber(area.width)} × ${formatNumber(area.height)} pixels.`}
      </p>
    </FormDialog>
  );
}
