import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { LEAST_WIDTH, pictureFrame } from '../../core/cartography/picture.ts';
import { EXPORT_FORMATS, type RegionExport } from '../../core/formats/export-formats.ts';
import { PICTURE_PRESETS } from '../../core/formats/picture-presets.ts';
import { planPixels } from '../../core/formats/raster/pixel-grid.ts';
import { RASTER_PRESETS } from '../../core/formats/raster-presets.ts';
import { gridSpan } from '../../core/geometry/grid.ts';
import type { Box } from '../../core/geometry/plane.ts';
import { messageOf } from '../../core/input-error.ts';
import type { RegionSnapshot } from '../../core/protocol.ts';
import { formatExtent, formatMeasure } from '../../core/units.ts';
import { formatNumber } from '../../core/wording.ts';
import { Check } from '../controls/check.tsx';
import { Choice } from '../controls/choice.tsx';
import { FormDialog } from '../controls/form-dialog.tsx';
import { NumberInput } from '../controls/number-input.tsx';
import { shell } from '../engine.ts';
import { goToYear, wantedYearOf } from '../history/time.ts';
import { RectanglePicker } from '../map/rectangle-picker.tsx';
import { changeLook } from '../regions/actions.ts';
import { useApp } from '../store.ts';
import { GridFields } from '../style/grid-fields.tsx';
import { StyleChoice } from '../style/style-choice.tsx';
import { FurnitureFields } from './furniture-fields.tsx';
import { OWN_SIZE, type Plan, requestOf, usePlan } from './plan.ts';
import { Preview } from './preview.tsx';

const PARTS = { whole: { title: 'The whole map' }, view: { title: 'The view' }, rectangle: { title: 'A rectangle…' } };
const OWN_SIZES = { [OWN_SIZE]: { title: 'Any width' } };
const CM_PER_INCH = 2.54;

function dragRectangle(): void {
  useApp.setState({ dialog: 'export-area' });
}

export function ExportAreaPicker(): ReactElement {
  const take = (rectangle?: Box): void => {
    if (rectangle) usePlan.setState({ part: 'rectangle', rectangle });
    useApp.setState({ dialog: 'export' });
  };
  return <RectanglePicker prompt="Drag a rectangle around the part to export." onPick={take} />;
}

function SizeFields({ plan }: { plan: Plan }): ReactElement {
  const isPicture = EXPORT_FORMATS[plan.format].family === 'picture';
  const [key, presets] = isPicture
    ? (['picturePreset', PICTURE_PRESETS] as const)
    : (['rasterPreset', RASTER_PRESETS] as const);
  const usualGridPixels = isPicture && PICTURE_PRESETS[plan.picturePreset]?.gridPixels;
  return (
    <>
      <Choice<string>
        label="Size"
        options={{ ...OWN_SIZES, ...presets }}
        value={plan[key]}
        onChange={(preset) => usePlan.setState({ [key]: preset, gridPixels: undefined })}
      />
      {plan[key] === OWN_SIZE && (
        <NumberInput
          label="Width"
          unit="px"
          value={plan.widthPixels}
          least={LEAST_WIDTH}
          onChange={(widthPixels) => usePlan.setState({ widthPixels })}
        />
      )}
      {usualGridPixels && (
        <>
          <GridFields />
          <NumberInput
            label="Grid size"
            unit="px"
            value={plan.gridPixels ?? usualGridPixels}
            least={10}
            onChange={(gridPixels) => usePlan.setState({ gridPixels })}
          />
        </>
      )}
    </>
  );
}

function describeRaster(request: RegionExport): string {
  const { width, height, kmPerPixel, isPadded } = planPixels(request, request.area as Box);
  const each = formatMeasure(1000 * kmPerPixel, 'm', request.look.units);
  const padding = isPadded ? ' Sea is added to make it square.' : '';
  return `${formatNumber(width)} × ${formatNumber(height)} pixels, each ${each} across.${padding}`;
}

function describeSize(request: RegionExport, { land }: RegionSnapshot): string {
  const area = request.area as Box;
  const { units } = request.look;
  const extent = formatExtent(area.right - area.left, area.bottom - area.top, units);
  const { family } = EXPORT_FORMATS[request.format];
  const { left, top, right, bottom } = gridSpan(request.look.grid, area);
  const tiles = `${formatNumber(right - left)} × ${formatNumber(bottom - top)} tiles`;
  if (family === 'raster') return `${extent} in ${describeRaster(request)}`;
  if (family !== 'picture') return family === 'tiles' ? `${extent}, ${tiles}.` : `${extent}.`;
  const { width, height } = pictureFrame(land, request);
  const { dpi } = request;
  const [perInch, symbol] = units === 'km' ? [CM_PER_INCH, 'cm'] : [1, 'in'];
  const printed = dpi && [width, height].map((pixels) => formatNumber((pixels * perInch) / dpi, 1)).join(' × ');
  const extra = printed
    ? `, ${printed} ${symbol}`
    : PICTURE_PRESETS[usePlan.getState().picturePreset]?.gridPixels
      ? `, ${tiles}`
      : '';
  return `${extent} in ${formatNumber(width)} × ${formatNumber(height)} pixels${extra}.`;
}

function Fields({ plan, lastYear }: { plan: Plan; lastYear: number }): ReactElement {
  const { family, about } = EXPORT_FORMATS[plan.format];
  const year = useApp(wantedYearOf);
  const isForPlayers = useApp((state) => state.look.isForPlayers ?? false);
  return (
    <div className="fields">
      <Choice
        label="Format"
        options={EXPORT_FORMATS}
        value={plan.format}
        onChange={(format) => usePlan.setState({ format })}
      />
      <p className="muted about">{about}</p>
      {plan.format !== 'json' && (
        <Choice
          label="Part"
          options={PARTS}
          value={plan.part}
          onChange={(part) => (part === 'rectangle' ? dragRectangle() : usePlan.setState({ part }))}
        />
      )}
      {plan.format !== 'json' && plan.part === 'rectangle' && (
        <Button className="link" onPress={dragRectangle}>
          Drag another rectangle
        </Button>
      )}
      {family === 'picture' && <StyleChoice />}
      {(family === 'picture' || family === 'raster') && <SizeFields plan={plan} />}
      {family === 'tiles' && <GridFields />}
      {family !== 'raster' && (
        <>
          <NumberInput label="In the year" unit="" value={year} least={0} most={lastYear} onChange={goToYear} />
          <Check
            label="For players, with no secrets"
            isSelected={isForPlayers}
            onChange={(isOn) => changeLook({ isForPlayers: isOn })}
          />
        </>
      )}
      {family === 'picture' && (
        <Check
          label="Only the land and the water"
          isSelected={plan.isBare}
          onChange={(isBare) => usePlan.setState({ isBare })}
        />
      )}
      {family === 'picture' && !plan.isBare && <FurnitureFields />}
      {plan.format === 'svg' && (
        <Check
          label="Text only, with no outlines of letters"
          isSelected={plan.isTextOnly}
          onChange={(isTextOnly) => usePlan.setState({ isTextOnly })}
        />
      )}
    </div>
  );
}

export function RegionExportForm({ snapshot }: { snapshot: RegionSnapshot }): ReactElement {
  const plan = usePlan();
  const look = useApp((state) => state.look);
  const screen = useApp((state) => state.restingFrame);
  let request: RegionExport | undefined;
  let outcome: string;
  try {
    request = requestOf(plan, look, snapshot.land, screen);
    outcome = describeSize(request, snapshot);
  } catch (error) {
    request = undefined;
    outcome = messageOf(error);
  }
  return (
    <FormDialog
      title="Export"
      action="Export…"
      isDisabled={!request}
      onSubmit={() => request && shell.ask({ type: 'export', request })}
    >
      <div className="export">
        <div>
          <Preview snapshot={snapshot} request={request} />
          <p className={request ? 'muted' : 'caution'} role="status">
            {outcome}
          </p>
        </div>
        <Fields plan={plan} lastYear={snapshot.recipe.years} />
      </div>
    </FormDialog>
  );
}
