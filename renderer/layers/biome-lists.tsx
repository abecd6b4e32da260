import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from 'react-aria-components';
import { biomeTitle } from '../../core/cartography/layer-map/legend.ts';
import type { BiomeName } from '../../core/layers/biomes.ts';
import { CLIMATES, type Options } from '../../core/layers/rule.ts';
import { capitalize } from '../../core/wording.ts';
import { Choice } from '../controls/choice.tsx';
import { MenuButton } from '../controls/menu-button.tsx';
import { optionsOf } from '../controls/options.ts';
import { BIOME_OPTIONS } from './biome-options.ts';

type Lists = Required<Options>['biomes'];

const CLIMATE_OPTIONS = optionsOf(CLIMATES, capitalize);

/** The biomes that each climate draws from. One that is listed twice is twice as likely. */
export function BiomeLists({ lists, onChange }: { lists: Lists; onChange(lists: Lists): void }): ReactElement {
  const [climate, setClimate] = useState<keyof Lists>(CLIMATES[0]);
  const names = lists[climate];
  const change = (changed: BiomeName[]): void => onChange({ ...lists, [climate]: changed });
  return (
    <>
      <Choice label="Biomes of the climate" options={CLIMATE_OPTIONS} value={climate} onChange={setClimate} />
      <div className="chips">
        {names.map((name, place) => (
          <Button
            key={place}
            className="chip"
            aria-label={`Remove ${biomeTitle(name)}`}
            onPress={() => change(names.toSpliced(place, 1))}
          >
            {biomeTitle(name)}
            <X size={12} aria-hidden />
          </Button>
        ))}
        <MenuButton
          label="Add a biome"
          className="chip"
          options={BIOME_OPTIONS}
          onChoose={(name) => change([...names, name])}
        />
      </div>
    </>
  );
}
