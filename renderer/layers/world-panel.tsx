import { ArrowRight, Search } from 'lucide-react';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import { Button, Input } from 'react-aria-components';
import type { BiomeName } from '../../core/layers/biomes.ts';
import { parsePlace } from '../../core/minecraft/coordinates.ts';
import { canGenerate } from '../../core/minecraft/game.ts';
import type { LayerWorld, Source } from '../../core/minecraft/layer-world.ts';
import { Check } from '../controls/check.tsx';
import { Choice } from '../controls/choice.tsx';
import { IconButton } from '../controls/icon-button.tsx';
import { SeedField } from '../controls/seed-field.tsx';
import { showError } from '../store.ts';
import { changeGame, changeStack, changeView, findBiome, goTo } from './actions.ts';
import { BIOME_OPTIONS } from './biome-options.ts';
import { GameFields } from './game-fields.tsx';
import { PinList } from './pin-list.tsx';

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
  const [chosen, setName] = useState<BiomeName>('mushroom_fields');
  const isUsual = !stack && game.worldType !== 'customized';
  const offered = Object.entries(BIOME_OPTIONS).filter(
    ([key]) => !isUsual || canGenerate(game.version, key as BiomeName),
  );
  const name = offered.some(([key]) => key === chosen) ? chosen : 'mushroom_fields';
  const [isSearching, setSearching] = useState(false);
  const find = async (): Promise<void> => {
    if (isSearching) return;
    setSearching(true);
    await findBiome(name);
    setSearching(false);
  };
  return (
    <>
      <div className="row">
        <Choice
          label="Biome to find"
          hidesLabel
          options={Object.fromEntries(offered) as typeof BIOME_OPTIONS}
          value={name}
          onChange={setName}
        />
        <IconButton icon={Search} label="Find the nearest" onPress={find} />
      </div>
      {isSearching && <p className="muted">Searching…</p>}
    </>
  );
}

function EditedNote(): ReactElement {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <p className="caution">
        {isAsking
          ? 'Discard all your edits to the stack?'
          : "The stack has been edited, so this is no longer Minecraft's map."}
      </p>
      <div className="row">
        <Button className="button grow" onPress={() => setAsking(!isAsking)}>
          {isAsking ? 'Keep them' : "Restore Minecraft's stack…"}
        </Button>
        {isAsking && (
          <Button className="button grow" onPress={() => changeStack(() => undefined)}>
            Discard them
          </Button>
        )}
      </div>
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
