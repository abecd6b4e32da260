import type { ReactElement } from 'react';
import { commandsIn, plainLabel } from '../../core/menus.ts';
import { FormDialog } from '../controls/form-dialog.tsx';
import { keysOf, MENUS } from '../keys.ts';

const MAP_KEYS = [
  ['Pan', 'Arrows'],
  ['Zoom', '+  −'],
  ['Whole map or spawn', '0  Home'],
  ['Move the crosshair', 'Shift+Arrows'],
  ['Pick, or use the tool', 'Enter'],
  ['Start or end a stroke or a drag', 'Space'],
  ['Let go', 'Esc'],
  ['Layer before or after', '[  ]'],
];

function KeyList({ title, rows }: { title: string; rows: string[][] }): ReactElement {
  return (
    <section>
      <h3 className="heading">{title}</h3>
      <dl>
        {rows.map(([action, keys]) => (
          <div key={action} className="row spread">
            <dt>{action}</dt>
            <dd>
              <kbd>{keys}</kbd>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function Shortcuts(): ReactElement {
  return (
    <FormDialog title="Keyboard shortcuts" action="Close">
      <div className="shortcuts">
        <KeyList title="On the map" rows={MAP_KEYS} />
        {MENUS.map((menu) => (
          <KeyList
            key={menu.label}
            title={plainLabel(menu.label)}
            rows={commandsIn(menu).map(({ id, label }) => [plainLabel(label), keysOf(id)])}
          />
        ))}
      </div>
    </FormDialog>
  );
}
