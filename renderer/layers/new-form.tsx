import { type ReactElement, useState } from 'react';
import { Button, Input, Label, Text, TextField } from 'react-aria-components';
import { DEFAULT_VERSION, type Game } from '../../core/minecraft/game.ts';
import { createLayerWorld } from '../../core/minecraft/layer-world.ts';
import { LONGEST_SEED, parseSeed, rollSeed } from '../../core/random/seed.ts';
import { runCommand } from '../commands.ts';
import { closeDialog, FormDialog } from '../controls/form-dialog.tsx';
import { shell } from '../engine.ts';
import { GameFields } from './game-fields.tsx';

export function NewMinecraftForm(): ReactElement {
  const [game, setGame] = useState<Game>({ seed: '', version: DEFAULT_VERSION, worldType: 'default' });
  const seed = game.seed.trim() && game.seed;
  const number = seed && String(parseSeed(seed));
  const openSave = (): void => {
    closeDialog();
    runCommand('open-level');
  };
  return (
    <FormDialog
      title="Minecraft seed"
      action="Show the map"
      onSubmit={() =>
        shell.ask({ type: 'create', blueprint: createLayerWorld({ game: { ...game, seed: seed || rollSeed() } }) })
      }
    >
      <TextField
        className="seed"
        value={game.seed}
        maxLength={LONGEST_SEED}
        onChange={(typed) => setGame({ ...game, seed: typed })}
        autoFocus
      >
        <Label>Seed</Label>
        <div className="row">
          <Input placeholder="A number or any text; empty for a random one" />
        </div>
        {number !== seed && <Text slot="description">The same as {number}</Text>}
      </TextField>
      <GameFields game={game} onChange={(changes) => setGame({ ...game, ...changes })} />
      <p className="caution">
        For <strong>Java Edition 1.7 to 1.17</strong> only. In 1.18 or later, and in Bedrock Edition (the one on phones
        and consoles), the same seed gives a different world.
      </p>
      <Button className="link" onPress={openSave}>
        Or open a saved game…
      </Button>
    </FormDialog>
  );
}
