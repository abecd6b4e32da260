import type { ReactElement } from 'react';
import { biomeTitle } from '../../core/cartography/layer-map/legend.ts';
import { BIOME_OF_ID } from '../../core/layers/biomes.ts';
import {
  allowsCustom,
  type Custom,
  fixedBiomeId,
  type GameRules,
  LAST_FIXED_BIOME,
  SIZE_LIMITS,
  USUAL_CUSTOM,
  VERSIONS,
  type Version,
  type WorldType,
} from '../../core/minecraft/game.ts';
import { Choice } from '../controls/choice.tsx';
import { NumberInput } from '../controls/number-input.tsx';
import { type Option, optionsOf } from '../controls/options.ts';

interface Props {
  game: GameRules;
  onChange(changes: Partial<GameRules>): void;
}

const VERSION_OPTIONS = optionsOf(VERSIONS, (version) => `Java ${version}`);
const WORLD_TYPES: Option<WorldType>[] = [
  { id: 'default', title: 'Default' },
  { id: 'large-biomes', title: 'Large biomes' },
  { id: 'amplified', title: 'Amplified' },
  { id: 'customized', title: 'Customized' },
];
const FIXED_BIOMES = [
  { id: -1, title: 'All' },
  ...optionsOf([...Array(LAST_FIXED_BIOME + 1).keys()], (choice) =>
    biomeTitle(BIOME_OF_ID.get(fixedBiomeId(choice))?.name ?? ''),
  ),
];

function CustomFields({ game: { custom = USUAL_CUSTOM }, onChange }: Props): ReactElement {
  const change = (changes: Partial<Custom>): void => onChange({ custom: { ...custom, ...changes } });
  return (
    <>
      <NumberInput
        label="Biome size"
        value={custom.biomeSize}
        least={1}
        most={SIZE_LIMITS.biomeSize}
        onChange={(biomeSize) => change({ biomeSize })}
      />
      <NumberInput
        label="River size"
        value={custom.riverSize}
        least={1}
        most={SIZE_LIMITS.riverSize}
        onChange={(riverSize) => change({ riverSize })}
      />
      <Choice
        label="Biome"
        options={FIXED_BIOMES}
        value={custom.fixedBiome}
        onChange={(fixedBiome) => change({ fixedBiome })}
      />
    </>
  );
}

/** The version and world type, and a customized world's options. */
export function GameFields({ game, onChange }: Props): ReactElement {
  const types = WORLD_TYPES.filter(({ id }) => id !== 'customized' || allowsCustom(game.version));
  const changeVersion = (version: Version): void =>
    onChange({
      version,
      worldType: game.worldType === 'customized' && !allowsCustom(version) ? 'default' : game.worldType,
    });
  return (
    <>
      <Choice label="Version" options={VERSION_OPTIONS} value={game.version} onChange={changeVersion} />
      <Choice
        label="World type"
        options={types}
        value={game.worldType}
        onChange={(worldType) => onChange({ worldType })}
      />
      {game.worldType === 'customized' && <CustomFields game={game} onChange={onChange} />}
    </>
  );
}
