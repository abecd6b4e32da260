import type { ReactElement } from 'react';
import { GRID_KM } from '../../core/cartography/look.ts';
import { Choice } from '../controls/choice.tsx';
import { NumberInput } from '../controls/number-input.tsx';
import { optionsIn } from '../controls/options.ts';
import { changeLook } from '../regions/actions.ts';
import { useApp } from '../store.ts';

const SHAPES = { hex: { title: 'Hexes' }, square: { title: 'Squares' } };

export function GridFields(): ReactElement {
  const grid = useApp((state) => state.look.grid);
  return (
    <>
      <Choice
        label="Grid of"
        options={optionsIn(SHAPES)}
        value={grid.shape}
        onChange={(shape) => changeLook({ grid: { ...grid, shape } })}
      />
      <NumberInput
        label="Each across"
        unit="km"
        decimals={2}
        value={grid.sizeKm}
        least={GRID_KM.least}
        most={GRID_KM.most}
        onChange={(sizeKm) => changeLook({ grid: { ...grid, sizeKm } })}
      />
    </>
  );
}
