import { ArrowRight, Search } from 'lucide-react';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import { Input } from 'react-aria-components';
import type { BiomeName } from '../../core/layers/biomes.ts';
import { parsePlace } from '../../core/minecraft/coordinates.ts';
import { canGenerate } from '../../core/minecraft/game.ts';
import type { LayerWorld, Source } from '../../core/minecraft/layer-world.ts';
import { Check } from '../controls/check.tsx';
import { Choice } from '../controls/choice.tsx';
import { ConfirmButton } from '../controls/confirm-button.tsx';
import { IconButton } from '../controls/icon-button.tsx';
import { SeedField } from '../controls/seed-field.tsx';
import { showError } from '../store.ts';
import { changeGame, changeStack, changeView } from './actions.ts';
import { BIOME_OPTIONS } from './biome-options.ts';
import { GameFields } from './game-fields.tsx';
import { PinList } from './pin-list.tsx';
import { findBiome, goTo } from './places.ts';

/** Every version has it, and it is rare enough to need finding. */
const FIRST_BIOME: BiomeName = 'mushroom_fields';

function GoTo(): ReactElement {
  const [text, setText] = useState('');
  const go = (event?: SubmitEvent): void => {
    event?.preventDefault();
    try {
      goTo(parsePlace(text));
    } catch (error) {
      showError(error);
    }
  };
  return (
    <form className="row" onSubmit={go}>
      <Input
        className="grow"
        aria-label="Coordinates"
        placeholder="x z, or a /tp command"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <IconButton icon={ArrowRight} label="Go to the coordinates" onPress={() => go()} />
    </form>
  );
}

function FindBiome({ game, stack }: Source): ReactElement {
  const [chosen, setName] = useState<BiomeName>(FIRST_BIOME);
  const isUsual = !stack && game.worldType !== 'customized';
  const offered = BIOME_OPTIONS.filter(({ id }) => !isUsual || canGenerate(game.version, id));
  const name = offered.some(({ id }) => id === chosen) ? chosen : FIRST_BIOME;
  const [isSearching, setSearching] = useState(false);
  const find = async (): Promise<void> => {
    if (isSearching) return;
    setSearching(true);
    await findBiome(name).catch(showError);
    setSearching(false);
  };
  return (
    <>
      <div className="row">
        <Choice label="Biome to find" hidesLabel options={offered} value={name} onChange={setName} />
        <IconButton icon={Search} label="Find the nearest" onPress={find} />
      </div>
      {isSearching && <p className="muted">Searching…</p>}
    </>
  );
}

function EditedNote(): ReactElement {
  return (
    <>
      <p className="caution">The stack has been edited, so this is no longer Minecraft's map.</p>
      <ConfirmButton
        label="Restore Minecraft's stack…"
        keep="Keep my edits"
        confirm="Discard them"
        onConfirm={() => changeStack(() => undefined)}
      />
    </>
  );
}

export function WorldPanel({ world: { game, stack, level, view, pins } }: { world: LayerWorld }): ReactElement {
  return (
    <>
      <section className="fields">
        <SeedField seed={game.seed} onChange={(seed) => changeGame({ seed })} />
        {stack ? <EditedNote /> : <GameFields game={game} onChange={changeGame} />}
        {level?.isModded && (
          <p className="caution">This save was played with mods. Any biomes that they add are not on the map.</p>
        )}
      </section>
      <section className="fields">
        <h2 className="heading">Go to</h2>
        <GoTo />
        <FindBiome game={game} stack={stack} />
      </section>
      <section className="fields">
        <h2 className="heading">Show</h2>
        <Check label="Relief" isSelected={view.hasRelief} onChange={(hasRelief) => changeView({ hasRelief })} />
        <Check
          label="Chunk grid, when zoomed in"
          isSelected={view.hasChunkGrid}
          onChange={(hasChunkGrid) => changeView({ hasChunkGrid })}
        />
        <Check
          label="Region grid"
          isSelected={view.hasRegionGrid}
          onChange={(hasRegionGrid) => changeView({ hasRegionGrid })}
        />
      </section>
      <PinList pins={pins} />
    </>
  );
}
