import type { ReactElement } from 'react';
import { biomeTitle } from '../../core/cartography/layer-map/legend.ts';
import { BIOME_OF_ID } from '../../core/layers/biomes.ts';
import {
  allowsCustom,
  type Custom,
  fixedBiomeId,
  type GameRules,
  SIZE_LIMITS,
  USUAL_CUSTOM,
  VERSIONS,
  type Version,
  type WorldType,
} from '../../core/minecraft/game.ts';
import { Choice } from '../controls/choice.tsx';
import { NumberInput } from '../controls/number-input.tsx';

interface Props {
  game: GameRules;
  onChange(changes: Partial<GameRules>): void;
}

const VERSION_OPTIONS = Object.fromEntries(VERSIONS.map((version) => [version, { title: `Java ${version}` }]));
const USUAL_TYPES = {
  default: { title: 'Default' },
  'large-biomes': { title: 'Large biomes' },
  amplified: { title: 'Amplified' },
};
const FIXED_BIOME_CHOICES = 38;
/** Keys that are numbers would be listed before the first. */
const FIXED_BIOMES = Object.fromEntries([
  ['choice -1', { title: 'All' }],
  ...Array.from({ length: FIXED_BIOME_CHOICES }, (_, choice) => [
    `choice ${choice}`,
    { title: biomeTitle(BIOME_OF_ID.get(fixedBiomeId(choice))?.name ?? '') },
  ]),
]);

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
        value={`choice ${custom.fixedBiome}`}
        onChange={(key) => change({ fixedBiome: Number(key.split(' ')[1]) })}
      />
    </>
  );
}

/** The version and world type, and a customized world's options. */
export function GameFields({ game, onChange }: Props): ReactElement {
  const types: Record<string, { title: string }> = allowsCustom(game.version)
    ? { ...USUAL_TYPES, customized: { title: 'Customized' } }
    : USUAL_TYPES;
  const changeVersion = (version: Version): void =>
    onChange({
      version,
      worldType: game.worldType === 'customized' && !allowsCustom(version) ? 'default' : game.worldType,
    });
  return (
    <>
      <Choice
        label="Version"
        options={VERSION_OPTIONS}
        value={game.version}
        onChange={(version) => changeVersion(version as Version)}
      />
      <Choice
        label="World type"
        options={types}
        value={game.worldType}
        onChange={(type) => onChange({ worldType: type as WorldType })}
      />
      {game.worldType === 'customized' && <CustomFields game={game} onChange={onChange} />}
    </>
  );
}
