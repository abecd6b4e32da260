import type { ReactElement } from 'react';
import { STYLES } from '../../core/cartography/styles.ts';
import { Choice } from '../controls/choice.tsx';
import { type Option, optionsIn } from '../controls/options.ts';
import { chooseStyle, type StyleSlot, useStyling } from './styling.ts';

export function StyleChoice(): ReactElement {
  const { slot, changed } = useStyling();
  const options: Option<StyleSlot>[] = optionsIn(STYLES);
  if (changed.opened) options.push({ id: 'opened', title: `${changed.opened.title}, from a file` });
  return <Choice label="Style" options={options} value={slot} onChange={chooseStyle} />;
}
