import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { LEAST_WIDTH } from '../../core/cartography/picture.ts';
import { EXPORT_FORMATS } from '../../core/formats/export-formats.ts';
import { PICTURE_PRESETS } from '../../core/formats/picture-presets.ts';
import { RASTER_PRESETS } from '../../core/formats/raster-presets.ts';
import type { Box } from '../../core/geometry/plane.ts';
import type { RegionSnapshot } from '../../core/protocol.ts';
import { attempt } from '../attempt.ts';
import { Check } from '../controls/check.tsx';
import { Choice } from '../controls/choice.tsx';
import { FormDialog } from '../controls/form-dialog.tsx';
import { NumberInput } from '../controls/number-input.tsx';
import { optionsIn } from '../controls/options.ts';
import { PreviewLayout } from '../controls/preview-layout.tsx';
import { shell } from '../engine.ts';
import { goToYear, wantedYearOf } from '../history/time.ts';
import { RectanglePicker } from '../map/rectangle-picker.tsx';
import { changeLook } from '../regions/actions.ts';
import { useApp } from '../store.ts';
import { GridFields } from '../style/grid-fields.tsx';
import { StyleChoice } from '../style/style-choice.tsx';
import { type ExportChoices, OWN_SIZE, requestOf, useExportChoices } from './choices.ts';
import { describeSize } from './describe.ts';
import { FurnitureFields } from './furniture-fields.tsx';
import { Preview } from './preview.tsx';

const PARTS = { whole: { title: 'The whole map' }, view: { title: 'The view' }, rectangle: { title: 'A rectangle…' } };

interface Props {
  choices: ExportChoices;
}

function choose(changes: Partial<ExportChoices>): void {
  useExportChoices.setState(changes);
}

function dragRectangle(): void {
  useApp.setState({ dialog: 'export-area' });
}

export function ExportAreaPicker(): ReactElement {
  const take = (rectangle?: Box): void => {
    if (rectangle) choose({ part: 'rectangle', rectangle });
    useApp.setState({ dialog: 'export' });
  };
  return <RectanglePicker prompt="Drag a rectangle around the part to export." onPick={take} />;
}

function SizeFields({ choices }: Props): ReactElement {
  const isPicture = EXPORT_FORMATS[choices.format].family === 'picture';
  const [key, presets] = isPicture
    ? (['picturePreset', PICTURE_PRESETS] as const)
    : (['rasterPreset', RASTER_PRESETS] as const);
  const usualGridPixels = isPicture && PICTURE_PRESETS[choices.picturePreset]?.gridPixels;
  return (
    <>
      <Choice
        label="Size"
        options={[{ id: OWN_SIZE, title: 'Any width' }, ...optionsIn<string>(presets)]}
        value={choices[key]}
        onChange={(preset) => choose({ [key]: preset, gridPixels: undefined })}
      />
      {choices[key] === OWN_SIZE && (
        <NumberInput
          label="Width"
          unit="px"
          value={choices.widthPixels}
          least={LEAST_WIDTH}
          onChange={(widthPixels) => choose({ widthPixels })}
        />
      )}
      {usualGridPixels && (
        <>
          <GridFields />
          <NumberInput
            label="Grid size"
            unit="px"
            value={choices.gridPixels ?? usualGridPixels}
            least={10}
            onChange={(gridPixels) => choose({ gridPixels })}
          />
        </>
      )}
    </>
  );
}

function PartFields({ choices: { part } }: Props): ReactElement {
  return (
    <>
      <Choice
        label="Part"
        options={optionsIn(PARTS)}
        value={part}
        onChange={(chosen) => (chosen === 'rectangle' ? dragRectangle() : choose({ part: chosen }))}
      />
      {part === 'rectangle' && (
        <Button className="link" onPress={dragRectangle}>
          Drag another rectangle
        </Button>
      )}
    </>
  );
}

function YearFields({ lastYear }: { lastYear: number }): ReactElement {
  const year = useApp(wantedYearOf);
  const isForPlayers = useApp((state) => state.look.isForPlayers ?? false);
  return (
    <>
      <NumberInput label="In the year" unit="" value={year} least={0} most={lastYear} onChange={goToYear} />
      <Check
        label="For players, with no secrets"
        isSelected={isForPlayers}
        onChange={(isOn) => changeLook({ isForPlayers: isOn })}
      />
    </>
  );
}

function PictureFields({ choices: { format, isBare, isTextOnly } }: Props): ReactElement {
  return (
    <>
      <Check label="Only the land and the water" isSelected={isBare} onChange={(isOn) => choose({ isBare: isOn })} />
      {!isBare && <FurnitureFields />}
      {format === 'svg' && (
        <Check
          label="Text only, with no outlines of letters"
          isSelected={isTextOnly}
          onChange={(isOn) => choose({ isTextOnly: isOn })}
        />
      )}
    </>
  );
}

export function RegionExportForm({ snapshot }: { snapshot: RegionSnapshot }): ReactElement {
  const choices = useExportChoices();
  const look = useApp((state) => state.look);
  const screen = useApp((state) => state.restingFrame);
  const { value: outcome, fault } = attempt(() => {
    const request = requestOf(choices, look, snapshot.land, screen);
    return { request, size: describeSize(request, snapshot.land, choices) };
  });
  const { family, about } = EXPORT_FORMATS[choices.format];
  return (
    <FormDialog
      title="Export"
      action="Export…"
      isDisabled={!outcome}
      onSubmit={() => outcome && shell.ask({ type: 'export', request: outcome.request })}
    >
      <PreviewLayout
        preview={<Preview snapshot={snapshot} request={outcome?.request} />}
        status={outcome?.size}
        fault={fault}
      >
        <Choice
          label="Format"
          options={optionsIn(EXPORT_FORMATS)}
          value={choices.format}
          onChange={(format) => choose({ format })}
        />
        <p className="muted about">{about}</p>
        {choices.format !== 'json' && <PartFields choices={choices} />}
        {family === 'picture' && <StyleChoice />}
        {(family === 'picture' || family === 'raster') && <SizeFields choices={choices} />}
        {family === 'tiles' && <GridFields />}
        {family !== 'raster' && <YearFields lastYear={snapshot.recipe.years} />}
        {family === 'picture' && <PictureFields choices={choices} />}
      </PreviewLayout>
    </FormDialog>
  );
}
