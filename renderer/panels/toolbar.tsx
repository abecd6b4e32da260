import {
  Download,
  FolderOpen,
  Info,
  Layers,
  ListOrdered,
  MapIcon,
  PanelLeft,
  Redo2,
  Save,
  Telescope,
  Undo2,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, ToggleButton } from 'react-aria-components';
import { VIEWS } from '../../core/cartography/views.ts';
import { GOODS, type GoodId } from '../../core/simulation/economy/goods.ts';
import { capitalize } from '../../core/wording.ts';
import { runCommand } from '../commands.ts';
import { Choice, MenuChoice } from '../controls/choice.tsx';
import { IconButton } from '../controls/icon-button.tsx';
import { takeStep } from '../editing/actions.ts';
import { changeLook } from '../regions/actions.ts';
import { layerWorldOf, useApp } from '../store.ts';
import { StyleChoice } from '../style/style-choice.tsx';

const NEW_WORLDS = {
  new: { title: 'Region world' },
  'new-from-image': { title: 'From an image…' },
  'new-minecraft': { title: 'Minecraft seed…' },
  'find-seeds': { title: 'Find Minecraft seeds…' },
  'open-level': { title: 'From a Minecraft save…' },
};

const GOOD_OPTIONS = Object.fromEntries(GOODS.map(({ id }) => [id, { title: capitalize(id) }])) as Record<
  GoodId,
  { title: string }
>;

function RegionTools(): ReactElement {
  const look = useApp((state) => state.look);
  return (
    <>
      <StyleChoice />
      <Choice
        label="View"
        options={VIEWS}
        value={look.view}
        isDisabled={Boolean(look.stage)}
        onChange={(view) => changeLook({ view })}
      />
      {VIEWS[look.view].followsGood && (
        <Choice label="Good" options={GOOD_OPTIONS} value={look.good} onChange={(good) => changeLook({ good })} />
      )}
      <IconButton
        icon={ListOrdered}
        label="Stage by stage"
        isSelected={Boolean(look.stage)}
        onPress={() => runCommand('toggle-stages')}
      />
    </>
  );
}

function LayerTools(): ReactElement {
  const isEdited = useApp((state) => layerWorldOf(state)?.stack !== undefined);
  return (
    <>
      <ToggleButton
        className="button"
        isSelected={useApp((state) => state.showsLayers)}
        onPress={() => runCommand('toggle-stages')}
      >
        <Layers size={15} aria-hidden />
        Layers
      </ToggleButton>
      <ToggleButton
        className="button"
        isSelected={useApp((state) => state.showsSearches)}
        onPress={() => runCommand('find-seeds')}
      >
        <Telescope size={15} aria-hidden />
        Find seeds
      </ToggleButton>
      <Button className="button" onPress={() => runCommand('make-atlas')}>
        <MapIcon size={15} aria-hidden />
        Make an atlas
      </Button>
      {isEdited && <span className="caution badge">Edited stack: not Minecraft's map</span>}
    </>
  );
}

export function Toolbar(): ReactElement {
  const { name, hasUnsavedChanges } = useApp((state) => state.document);
  const steps = useApp((state) => state.steps);
  const isLayered = useApp((state) => state.snapshot?.kind === 'layers');
  const showsSettings = useApp((state) => state.showsSettings);
  const showsInspector = useApp((state) => state.showsInspector);
  return (
    <header className="toolbar">
      <div className="group">
        <IconButton
          icon={PanelLeft}
          label="Side panel"
          isSelected={showsSettings}
          onPress={() => runCommand('toggle-settings')}
        />
        <IconButton
          icon={Undo2}
          label={steps.undo ? `Undo: ${steps.undo}` : 'Undo'}
          isDisabled={!steps.undo}
          onPress={() => takeStep('undo')}
        />
        <IconButton
          icon={Redo2}
          label={steps.redo ? `Redo: ${steps.redo}` : 'Redo'}
          isDisabled={!steps.redo}
          onPress={() => takeStep('redo')}
        />
        <h1>{name}</h1>
        {hasUnsavedChanges && <span className="unsaved">Unsaved changes</span>}
      </div>
      <div className="group">{isLayered ? <LayerTools /> : <RegionTools />}</div>
      <div className="group">
        <MenuChoice label="New" className="button" options={NEW_WORLDS} onChoose={runCommand} />
        <IconButton icon={FolderOpen} label="Open" onPress={() => runCommand('open')} />
        <IconButton icon={Save} label="Save" onPress={() => runCommand('save')} />
        <Button className="button" onPress={() => runCommand('export')}>
          <Download size={15} aria-hidden />
          Export
        </Button>
        <IconButton
          icon={Info}
          label="Inspector"
          isSelected={showsInspector}
          onPress={() => runCommand('toggle-inspector')}
        />
      </div>
    </header>
  );
}
