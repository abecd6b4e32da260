import type { ReactElement } from 'react';
import { Label, Radio, RadioGroup } from 'react-aria-components';
import { BLANK, TEMPLATE_NAMES, TEMPLATES, type TemplateName } from '../../core/regions/terrain/templates.ts';
import { changeTemplate } from './actions.ts';

const PICTURES = import.meta.glob<string>('../../assets/templates/*.png', {
  query: '?url',
  import: 'default',
  eager: true,
});

export function TemplatePicker({ value }: { value: string }): ReactElement {
  return (
    <RadioGroup className="templates" value={value} onChange={changeTemplate}>
      <Label className="heading">Template</Label>
      {[...TEMPLATE_NAMES, BLANK].map((name) => (
        <Radio key={name} value={name} className="template">
          <img src={PICTURES[`../../assets/templates/${name}.png`]} alt="" draggable={false} />
          {name === BLANK ? 'Blank sea' : TEMPLATES[name as TemplateName].title}
        </Radio>
      ))}
    </RadioGroup>
  );
}
