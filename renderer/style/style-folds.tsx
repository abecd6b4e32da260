import type { ReactElement } from 'react';
import type { Color } from '../../core/cartography/color.ts';
import { FONT_FAMILIES } from '../../core/cartography/fonts.ts';
import type { Style } from '../../core/cartography/style.ts';
import { Choice } from '../controls/choice.tsx';
import { ColorInput } from '../controls/color-input.tsx';
import { Fold } from '../controls/fold.tsx';
import { NumberInput } from '../controls/number-input.tsx';
import { NumberSetting } from '../controls/number-setting.tsx';
import { optionsIn } from '../controls/options.ts';
import {
  AMOUNT_FIELDS,
  colorFields,
  type Field,
  LETTERING_FIELDS,
  lineFieldsOf,
  TYPE_SIZES,
  tintFields,
  WIDEST_LINE,
} from './style-fields.ts';
import { changeStyle } from './styling.ts';

interface Props {
  style: Style;
}

/** What a control needs to show and change a field. */
function propsFor<Value>(
  field: Field<Value>,
  style: Style,
): { label: string; value: Value; onChange(value: Value): void } {
  return { label: field.title, value: field.read(style), onChange: (value) => changeStyle(field.write(style, value)) };
}

function ColorRow({ field, style }: { field: Field<Color>; style: Style }): ReactElement {
  return (
    <div className="row spread">
      {field.title}
      <ColorInput {...propsFor(field, style)} />
    </div>
  );
}

export function ColorsFold({ style }: Props): ReactElement {
  return (
    <Fold title="Colours">
      <div className="fields setting">
        {colorFields(style).map((field) => (
          <ColorRow key={field.title} field={field} style={style} />
        ))}
        <span className="heading">States</span>
        <div className="tints">
          {tintFields(style).map((field) => (
            <ColorInput key={field.title} {...propsFor(field, style)} />
          ))}
        </div>
      </div>
    </Fold>
  );
}

export function LinesFold({ style }: Props): ReactElement {
  return (
    <Fold title="Lines">
      <div className="fields setting">
        {lineFieldsOf(style).map(({ title, color, width }) => (
          <div key={title} className="row style-row">
            <span className="grow">{title}</span>
            <NumberInput {...propsFor(width, style)} hidesLabel least={0.1} most={WIDEST_LINE} decimals={2} />
            <ColorInput {...propsFor(color, style)} />
          </div>
        ))}
      </div>
    </Fold>
  );
}

export function LetteringFold({ style }: Props): ReactElement {
  return (
    <Fold title="Lettering">
      {LETTERING_FIELDS.map(({ title, color, family, size }) => (
        <div key={title} className="setting">
          <span className="heading">{title}</span>
          <div className="row style-row">
            <Choice {...propsFor(family, style)} hidesLabel options={optionsIn(FONT_FAMILIES)} />
            <NumberInput {...propsFor(size, style)} hidesLabel {...TYPE_SIZES} decimals={1} />
            <ColorInput {...propsFor(color, style)} />
          </div>
        </div>
      ))}
    </Fold>
  );
}

export function AmountsFold({ style }: Props): ReactElement {
  return (
    <Fold title="Amounts">
      {AMOUNT_FIELDS.map((field) => (
        <NumberSetting
          key={field.title}
          {...propsFor(field, style)}
          parameter={{ ...field, type: 'number', step: 0.05 }}
        />
      ))}
    </Fold>
  );
}
