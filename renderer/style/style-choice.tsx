import type { ReactElement } from 'react';
import { STYLES } from '../../core/cartography/styles.ts';
import { Choice } from '../controls/choice.tsx';
import { type Option, optionsIn } from '../controls/options.ts';
import { chooseStyle, type StyleSlot, useStyling } from './styling.ts';

export function StyleChoice(): ReactElement {
  const { slot, changed } = useStyling();
  const options: Option<StyleSlot>[] = optionsIn(STYLES);
  for (const [id, style] of Object.entries(changed))
    if (!(id in STYLES)) options.push({ id, title: `${style.title}, from ${id}` });
  return <Choice label="Style" options={options} value={slot} onChange={chooseStyle} />;
}
