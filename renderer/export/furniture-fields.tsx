import type { ReactElement } from 'react';
import type { MapLayer } from '../../core/cartography/layers.ts';
import { appearanceOf, switchLayers } from '../../core/cartography/look.ts';
import { Check } from '../controls/check.tsx';
import { MapTitleInput } from '../editing/text-fields.tsx';
import { useApp } from '../store.ts';
import { changeStyle } from '../style/styling.ts';

const PIECES: [MapLayer, string][] = [
  ['cartouche', 'Title'],
  ['compass', 'Compass'],
  ['legend', 'Legend'],
  ['scale-bar', 'Scale bar'],
  ['frame', 'Frame'],
  ['grid', 'Grid'],
];

/** The style's switches that matter most to a poster, within reach of its preview. */
export function FurnitureFields(): ReactElement {
  const look = useApp((state) => state.look);
  const { layers, view } = appearanceOf(look);
  return (
    <>
      <div className="furniture">
        {PIECES.map(([layer, label]) => (
          <Check
            key={layer}
            label={label}
            isSelected={layers.has(layer)}
            isDisabled={view.needs?.includes(layer)}
            onChange={(isOn) => changeStyle(switchLayers(look, [layer], isOn).style)}
          />
        ))}
      </div>
      {look.style.layers.cartouche && look.year === undefined && <MapTitleInput />}
    </>
  );
}
