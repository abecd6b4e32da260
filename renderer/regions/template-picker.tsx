import type { ReactElement } from 'react';
import { Label, Radio, RadioGroup } from 'react-aria-components';
import { TEMPLATE_NAMES, TEMPLATES } from '../../core/regions/terrain/templates.ts';
import { changeSettings } from './actions.ts';

const PICTURES = import.meta.glob<string>('../../assets/templates/*.png', {
  query: '?url',
  import: 'default',
  eager: true,
});

export function TemplatePicker({ value }: { value: string }): ReactElement {
  return (
    <RadioGroup className="templates" value={value} onChange={(template) => changeSettings({ template })}>
      <Label className="heading">Template</Label>
      {TEMPLATE_NAMES.map((name) => (
        <Radio key={name} value={name} className="template">
          <img src={PICTURES[`../../assets/templates/${name}.png`]} alt="" draggable={false} />
          {TEMPLATES[name].title}
        </Radio>
      ))}
    </RadioGroup>
  );
}
