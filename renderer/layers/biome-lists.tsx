import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from 'react-aria-components';
import { biomeTitle } from '../../core/cartography/layer-map/legend.ts';
import type { BiomeName } from '../../core/layers/biomes.ts';
import { CLIMATES, type Options } from '../../core/layers/rule.ts';
import { capitalize } from '../../core/wording.ts';
import { Choice, MenuChoice } from '../controls/choice.tsx';
import { BIOME_OPTIONS } from './biome-options.ts';

type Lists = Required<Options>['biomes'];

const CLIMATE_OPTIONS = Object.fromEntries(CLIMATES.map((climate) => [climate, { title: capitalize(climate) }]));

/** The biomes that each climate draws from. One that is listed twice is twice as likely. */
export function BiomeLists({ lists, onChange }: { lists: Lists; onChange(lists: Lists): void }): ReactElement {
  const [climate, setClimate] = useState<keyof Lists>(CLIMATES[0]);
  const names = lists[climate];
  const change = (changed: BiomeName[]): void => onChange({ ...lists, [climate]: changed });
  return (
    <>
      <Choice
        label="Biomes of the climate"
        options={CLIMATE_OPTIONS}
        value={climate}
        onChange={(key) => setClimate(key as keyof Lists)}
      />
      <div className="chips">
        {[...names.entries()].map(([place, name]) => (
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
        <MenuChoice
          label="Add a biome"
          className="chip"
          options={BIOME_OPTIONS}
          onChoose={(name) => change([...names, name])}
        />
      </div>
    </>
  );
}
