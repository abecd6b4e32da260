import { type ReactElement, useMemo, useState } from 'react';
import { Button } from 'react-aria-components';
import { cellsIn } from '../../core/cartography/layer-map/sampling.ts';
import type { Box } from '../../core/geometry/plane.ts';
import type { Area } from '../../core/layers/patch.ts';
import { pinsOfAtlas } from '../../core/minecraft/atlas-pins.ts';
import { checkHasLand, sampleLayers, sizeOfAtlas } from '../../core/minecraft/bridge.ts';
import type { LayerWorld } from '../../core/minecraft/layer-world.ts';
import { USUAL_WIDTH_KM } from '../../core/regions/imported/map-size.ts';
import { createRecipe } from '../../core/regions/recipe.ts';
import { formatExtent } from '../../core/units.ts';
import { formatNumber } from '../../core/wording.ts';
import { attempt } from '../attempt.ts';
import { closeDialog, FormDialog } from '../controls/form-dialog.tsx';
import { NumberInput } from '../controls/number-input.tsx';
import { PreviewLayout } from '../controls/preview-layout.tsx';
import { engine, shell } from '../engine.ts';
import { RectanglePicker } from '../map/rectangle-picker.tsx';
import { showError, useUnits } from '../store.ts';
import { ImagePreview } from './image-preview.tsx';
import { previewLayers } from './previews.ts';
import { EffortFields, USUAL_EFFORT } from './world-fields.tsx';

/** About one for each pixel of the preview. */
const PREVIEW_SAMPLES = 400_000;
const AREA_LABELS = { x: 'West edge, x', z: 'North edge, z', width: 'Blocks across', height: 'Blocks down' } as const;

function previewArea(world: LayerWorld, area: Area): ImageData {
  // This refuses an area that no atlas can be made of, before any of it is sampled.
  sizeOfAtlas(area);
  const source = sampleLayers(world, area, PREVIEW_SAMPLES);
  checkHasLand(source);
  return previewLayers(source);
}

interface Props {
  world: LayerWorld;
  area: Area;
  /** No area asks for another to be dragged. */
  onArea(area?: Area): void;
}

function AreaFields({ area, onArea }: Omit<Props, 'world'>): ReactElement {
  return (
    <>
      {(Object.keys(AREA_LABELS) as (keyof Area)[]).map((key) => (
        <NumberInput
          key={key}
          label={AREA_LABELS[key]}
          unit=""
          value={area[key]}
          least={key === 'width' || key === 'height' ? 1 : undefined}
          onChange={(blocks) => onArea({ ...area, [key]: blocks })}
        />
      ))}
      <Button className="link" onPress={() => onArea()}>
        Drag another rectangle
      </Button>
    </>
  );
}

function AtlasForm({ world, area, onArea }: Props): ReactElement {
  const units = useUnits();
  const [kmPerBlock, setKmPerBlock] = useState<number>();
  const [effort, setEffort] = useState(USUAL_EFFORT);
  const preview = useMemo(() => attempt(() => previewArea(world, area)), [world, area]);
  const { value: size, fault = preview.fault } = attempt(() => sizeOfAtlas(area, kmPerBlock));
  const create = async (): Promise<void> => {
    const bridge = await engine().bridgeLayers({ game: world.game, stack: world.stack }, area, kmPerBlock);
    if (!bridge || !size) return;
    const { source, settings } = bridge;
    const recipe = createRecipe(world.game.seed, { ...settings, cells: effort.cells }, effort.years);
    const deeds = pinsOfAtlas(world.pins, size, source).map((edit) => ({ year: recipe.years, edit, anchors: [] }));
    shell.ask({ type: 'create', blueprint: { recipe, source, deeds } });
  };
  const blocksPerCell = formatNumber(Math.sqrt((area.width * area.height) / effort.cells), 1);
  const status = size
    ? `${formatExtent(size.widthKm, size.heightKm, units)}, in cells about ${blocksPerCell} blocks across.`
    : '';
  return (
    <FormDialog
      title="Make an atlas"
      action="Make the atlas"
      isDisabled={fault !== undefined}
      onSubmit={() => create().catch(showError)}
    >
      <PreviewLayout preview={<ImagePreview image={preview.value} />} status={status} fault={fault}>
        <AreaFields area={area} onArea={onArea} />
        <NumberInput
          label="Each block is"
          unit="km"
          value={kmPerBlock ?? Number((USUAL_WIDTH_KM / area.width).toFixed(3))}
          least={0.001}
          decimals={3}
          onChange={setKmPerBlock}
        />
        <EffortFields effort={effort} onChange={setEffort} />
      </PreviewLayout>
    </FormDialog>
  );
}

/** Over the map, while `dialog` is `bridge`. */
export function BridgeForm({ world }: { world: LayerWorld }): ReactElement {
  const [area, setArea] = useState<Area>();
  if (area) return <AtlasForm world={world} area={area} onArea={setArea} />;
  const take = (box?: Box): void => (box ? setArea(cellsIn(box, 1)) : closeDialog());
  return <RectanglePicker prompt="Drag a rectangle around the land to make an atlas of." onPick={take} />;
}
