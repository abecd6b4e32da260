import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { Color } from '../../core/cartography/color.ts';
import { FONT_FAMILIES } from '../../core/cartography/fonts.ts';
import { AIDS, LAYER_NAMES, MAP_LAYERS, type MapLayer } from '../../core/cartography/layers.ts';
import { appearanceOf, type Look, switchLayers } from '../../core/cartography/look.ts';
import type { Style } from '../../core/cartography/style.ts';
import { Check } from '../controls/check.tsx';
import { Choice } from '../controls/choice.tsx';
import { ColorInput } from '../controls/color-input.tsx';
import { Fold } from '../controls/fold.tsx';
import { NumberInput } from '../controls/number-input.tsx';
import { NumberSetting } from '../controls/number-setting.tsx';
import { MapTitleInput } from '../editing/text-fields.tsx';
import { shell } from '../engine.ts';
import { changeLook } from '../regions/actions.ts';
import { useApp } from '../store.ts';
import { GridFields } from './grid-fields.tsx';
import {
  AMOUNT_FIELDS,
  colorFields,
  type Field,
  LINE_FIELDS,
  TYPE_FIELDS,
  TYPE_SIZES,
  tintFields,
  WIDEST_LINE,
} from './style-fields.ts';
import { changeStyle, resetStyle, useStyling } from './styling.ts';

const UNITS = { km: { title: 'Kilometres' }, miles: { title: 'Miles' } };

function bound<Value>(
  field: Field<Value>,
  style: Style,
): { label: string; value: Value; onChange(value: Value): void } {
  return { label: field.title, value: field.read(style), onChange: (value) => changeStyle(field.write(style, value)) };
}

/** A layer that the view rules in or out is shown as it is, and cannot be switched. */
function LayerChecks({ look, layers }: { look: Look; layers: readonly MapLayer[] }): ReactElement {
  const { view, layers: shown } = appearanceOf(look);
  return (
    <>
      {layers.map((layer) => (
        <Check
          key={layer}
          label={MAP_LAYERS[layer].title}
          isSelected={shown.has(layer)}
          isDisabled={view.needs?.includes(layer) || !(AIDS.includes(layer) || view.allows.includes(layer))}
          onChange={(isOn) => changeStyle(switchLayers(look, [layer], isOn).style)}
        />
      ))}
    </>
  );
}

function Aids({ look }: { look: Look }): ReactElement {
  return (
    <div className="fields setting">
      <LayerChecks look={look} layers={AIDS} />
      {look.style.layers.cartouche && <MapTitleInput />}
      <Choice label="Distances in" options={UNITS} value={look.units} onChange={(units) => changeLook({ units })} />
      {look.style.layers.grid && <GridFields />}
    </div>
  );
}

function ColorRow({ field, style }: { field: Field<Color>; style: Style }): ReactElement {
  return (
    <div className="row spread">
      {field.title}
      <ColorInput {...bound(field, style)} />
    </div>
  );
}

function Marks({ style }: { style: Style }): ReactElement {
  return (
    <>
      <Fold title="Colours">
        <div className="fields setting">
          {colorFields(style).map((field) => (
            <ColorRow key={field.title} field={field} style={style} />
          ))}
          <span className="heading">States</span>
          <div className="tints">
            {tintFields(style).map((field) => (
              <ColorInput key={field.title} {...bound(field, style)} />
            ))}
          </div>
        </div>
      </Fold>
      <Fold title="Lines">
        <div className="fields setting">
          {LINE_FIELDS.map(({ title, color, width }) => (
            <div key={title} className="row style-row">
              <span className="grow">{title}</span>
              <NumberInput {...bound(width, style)} hidesLabel least={0.1} most={WIDEST_LINE} decimals={2} />
              <ColorInput {...bound(color, style)} />
            </div>
          ))}
        </div>
      </Fold>
      <Fold title="Lettering">
        {TYPE_FIELDS.map(({ title, color, family, size }) => (
          <div key={title} className="setting">
            <span className="heading">{title}</span>
            <div className="row style-row">
              <Choice {...bound(family, style)} hidesLabel options={FONT_FAMILIES} />
              <NumberInput {...bound(size, style)} hidesLabel {...TYPE_SIZES} decimals={1} />
              <ColorInput {...bound(color, style)} />
            </div>
          </div>
        ))}
      </Fold>
      <Fold title="Amounts">
        {AMOUNT_FIELDS.map((field) => (
          <NumberSetting
            key={field.title}
            {...bound(field, style)}
            parameter={{ ...field, type: 'number', step: 0.05, default: 1 }}
          />
        ))}
      </Fold>
    </>
  );
}

export function StylePanel(): ReactElement {
  const look = useApp((state) => state.look);
  const isChanged = useStyling(({ slot, changed }) => slot in changed);
  return (
    <>
      <div>
        <Fold title="Layers" startsOpen>
          <div className="fields setting">
            <LayerChecks look={look} layers={LAYER_NAMES.filter((layer) => !AIDS.includes(layer))} />
            <Check
              label="Only what players may see"
              isSelected={look.isForPlayers ?? false}
              onChange={(isForPlayers) => changeLook({ isForPlayers })}
            />
          </div>
        </Fold>
        <Fold title="Grid, legend and title">
          <Aids look={look} />
        </Fold>
        <Marks style={look.style} />
      </div>
      <div className="row">
        <Button className="button grow" onPress={() => shell.ask({ type: 'open-small', kind: 'style' })}>
          Open style…
        </Button>
        <Button
          className="button grow"
          onPress={() => shell.ask({ type: 'save-small', kind: 'style', style: look.style })}
        >
          Save style…
        </Button>
      </div>
      {isChanged && (
        <Button className="link" onPress={resetStyle}>
          Drop the changes to this style
        </Button>
      )}
    </>
  );
}
