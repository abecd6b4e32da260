import { type ReactElement, useMemo, useState } from 'react';
import { isRawName } from '../../core/formats/image/decode.ts';
import type { ImportedImage, ReadingChoices } from '../../core/formats/image/interpret.ts';
import type { PickedFile } from '../../core/protocol.ts';
import { rollSeed } from '../../core/random/seed.ts';
import { MOST_ELONGATION } from '../../core/regions/imported/map-size.ts';
import { SOURCE_PARAMETERS } from '../../core/regions/imported/terrain.ts';
import { createRecipe } from '../../core/regions/recipe.ts';
import type { Settings } from '../../core/regions/world.ts';
import { formatExtent, type Units } from '../../core/units.ts';
import { formatNumber } from '../../core/wording.ts';
import { Check } from '../controls/check.tsx';
import { Choice } from '../controls/choice.tsx';
import { FormDialog } from '../controls/form-dialog.tsx';
import { NumberInput } from '../controls/number-input.tsx';
import { NumberSetting } from '../controls/number-setting.tsx';
import { optionsIn } from '../controls/options.ts';
import { PreviewLayout } from '../controls/preview-layout.tsx';
import { shell } from '../engine.ts';
import { useUnits } from '../store.ts';
import { ImagePreview } from './image-preview.tsx';
import { previewImage } from './previews.ts';
import { useReading } from './use-reading.ts';
import { EffortFields, MapWidthField, USUAL_EFFORT } from './world-fields.tsx';

const READING_TITLES = {
  heights: { title: 'Heights' },
  shapes: { title: 'Filled shapes of land' },
  outlines: { title: 'Outlines of coasts' },
};

function describe({ source }: ImportedImage, { widthKm, heightKm }: Settings, landShare: number, units: Units): string {
  const { columns, rows, kind, isExport } = source;
  return [
    `${formatExtent(Number(widthKm), Number(heightKm), units)}, ${formatNumber(100 * landShare)}% land.`,
    isExport && 'This is a Terrane heightmap, so its size and heights are known.',
    kind === 'sketch' && 'Mountains will be raised inside the coasts.',
    Math.max(columns / rows, rows / columns) > MOST_ELONGATION && 'It is so narrow that sea will be added beside it.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** A RAW file has two bytes for each pixel, and no header. */
function squareRawWidth({ bytes }: PickedFile): number {
  return Math.sqrt(bytes.length / 2);
}

interface ReadingProps {
  choices: ReadingChoices;
  onChange(changes: ReadingChoices): void;
}

function ReadingFields({
  choices: { reading = 'outlines', isInverted = false },
  onChange,
}: ReadingProps): ReactElement {
  return (
    <>
      <Choice
        label="Read as"
        options={optionsIn(READING_TITLES)}
        value={reading}
        onChange={(chosen) => onChange({ reading: chosen })}
      />
      <Check label="Swap land and sea" isSelected={isInverted} onChange={(isOn) => onChange({ isInverted: isOn })} />
    </>
  );
}

interface ScaleProps {
  imported: ImportedImage;
  settings: Settings;
  onChange(changes: Settings): void;
}

function ScaleFields({ imported, settings, onChange }: ScaleProps): ReactElement {
  return (
    <>
      {Object.entries(SOURCE_PARAMETERS)
        .filter(([, parameter]) => parameter.appliesTo?.(imported.source.kind))
        .map(([key, parameter]) => (
          <NumberSetting
            isLive
            key={key}
            parameter={parameter}
            value={Number(settings[key])}
            onChange={(value) => onChange({ [key]: value })}
          />
        ))}
      <MapWidthField size={settings} onChange={onChange} />
    </>
  );
}

export function ImageForm({ file }: { file: PickedFile }): ReactElement {
  const units = useUnits();
  const [rawWidth, setRawWidth] = useState<number>();
  const [choices, setChoices] = useState<ReadingChoices>({});
  const [changes, setChanges] = useState<Settings>({});
  const [effort, setEffort] = useState(USUAL_EFFORT);
  const { imported, fault, isDecoded, isStale } = useReading(file, rawWidth, choices);
  const settings = { ...imported?.settings, ...changes };
  const [seaLevel, peakM] = [Number(settings.seaLevel), Number(settings.peakM)];
  const preview = useMemo(
    () => imported && previewImage(imported.source, { seaLevel, peakM }),
    [imported, seaLevel, peakM],
  );
  const choose = (choice: ReadingChoices): void => {
    setChoices({ ...choices, ...choice });
    // A sea level belongs to one reading of the image.
    setChanges(({ seaLevel: _stale, ...kept }) => kept);
  };
  const create = (): void => {
    const recipe = createRecipe(rollSeed(), { ...settings, cells: effort.cells }, effort.years);
    shell.ask({ type: 'create', blueprint: { recipe, source: imported?.source } });
  };
  const status = imported && preview && !isStale ? describe(imported, settings, preview.landShare, units) : 'Reading…';
  return (
    <FormDialog
      title={`A world from ${file.name}`}
      action="Make the world"
      isDisabled={!imported || isStale}
      onSubmit={create}
    >
      <PreviewLayout preview={<ImagePreview image={preview?.image} isBusy={isStale} />} status={status} fault={fault}>
        {isRawName(file.name) && (
          <NumberInput
            label="Width of the RAW"
            unit="px"
            value={rawWidth ?? (isDecoded ? squareRawWidth(file) : Number.NaN)}
            least={2}
            onChange={setRawWidth}
          />
        )}
        {isDecoded && <ReadingFields choices={{ reading: imported?.reading, ...choices }} onChange={choose} />}
        {imported && (
          <ScaleFields
            imported={imported}
            settings={settings}
            onChange={(more) => setChanges({ ...changes, ...more })}
          />
        )}
        {imported && <EffortFields effort={effort} onChange={setEffort} />}
      </PreviewLayout>
    </FormDialog>
  );
}
