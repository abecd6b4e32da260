import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { AIDS, LAYER_NAMES, MAP_LAYERS, type MapLayer } from '../../core/cartography/layers.ts';
import { appearanceOf, type Look, switchLayers } from '../../core/cartography/look.ts';
import { Check } from '../controls/check.tsx';
import { Choice } from '../controls/choice.tsx';
import { Fold } from '../controls/fold.tsx';
import { optionsIn } from '../controls/options.ts';
import { MapTitleInput } from '../editing/text-fields.tsx';
import { shell } from '../engine.ts';
import { changeLook } from '../regions/actions.ts';
import { useApp } from '../store.ts';
import { GridFields } from './grid-fields.tsx';
import { AmountsFold, ColorsFold, LetteringFold, LinesFold } from './style-folds.tsx';
import { changeStyle, resetStyle, useStyling } from './styling.ts';

const UNITS = { km: { title: 'Kilometres' }, miles: { title: 'Miles' } };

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

function AidFields({ look }: { look: Look }): ReactElement {
  return (
    <div className="fields setting">
      <LayerChecks look={look} layers={AIDS} />
      {look.style.layers.cartouche && <MapTitleInput />}
      <Choice
        label="Distances in"
        options={optionsIn(UNITS)}
        value={look.units}
        onChange={(units) => changeLook({ units })}
      />
      {look.style.layers.grid && <GridFields />}
    </div>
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
              label="Leave secrets off the map"
              isSelected={look.isForPlayers ?? false}
              onChange={(isForPlayers) => changeLook({ isForPlayers })}
            />
          </div>
        </Fold>
        <Fold title="Grid, legend and title">
          <AidFields look={look} />
        </Fold>
        <ColorsFold style={look.style} />
        <LinesFold style={look.style} />
        <LetteringFold style={look.style} />
        <AmountsFold style={look.style} />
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
