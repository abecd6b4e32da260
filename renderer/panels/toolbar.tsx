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
import { useShallow } from 'zustand/shallow';
import { VIEWS } from '../../core/cartography/views.ts';
import { GOODS } from '../../core/simulation/economy/goods.ts';
import { capitalize } from '../../core/wording.ts';
import { runCommand } from '../commands.ts';
import { Choice } from '../controls/choice.tsx';
import { CommandButton, CommandIcon } from '../controls/command-button.tsx';
import { MenuButton } from '../controls/menu-button.tsx';
import { optionsIn, optionsOf } from '../controls/options.ts';
import { changeLook } from '../regions/actions.ts';
import { layerWorldOf, useApp } from '../store.ts';
import { StyleChoice } from '../style/style-choice.tsx';

const NEW_WORLDS = {
  new: { title: 'Region world' },
  'new-from-image': { title: 'From a sketch or heightmap…' },
  'new-minecraft': { title: 'Minecraft seed…' },
  'find-seeds': { title: 'Find Minecraft seeds…' },
  'open-level': { title: 'From a Minecraft save…' },
};

const GOOD_OPTIONS = optionsOf(
  GOODS.map(({ id }) => id),
  capitalize,
);

function RegionTools(): ReactElement {
  // The rest of the look changes with every year that is played.
  const look = useApp(useShallow(({ look: { view, good, stage } }) => ({ view, good, stage })));
  return (
    <>
      <StyleChoice />
      <Choice
        label="View"
        options={optionsIn(VIEWS)}
        value={look.view}
        isDisabled={Boolean(look.stage)}
        onChange={(view) => changeLook({ view })}
      />
      {VIEWS[look.view].followsGood && (
        <Choice label="Good" options={GOOD_OPTIONS} value={look.good} onChange={(good) => changeLook({ good })} />
      )}
      <CommandIcon icon={ListOrdered} label="Stage by stage" isSelected={Boolean(look.stage)} command="toggle-stages" />
    </>
  );
}

function LayerTools(): ReactElement {
  const isEdited = useApp((state) => layerWorldOf(state)?.stack !== undefined);
  const showsLayers = useApp((state) => state.showsLayers);
  const showsSearches = useApp((state) => state.showsSearches);
  return (
    <>
      <CommandButton
        command="toggle-stages"
        icon={Layers}
        label="Layers"
        hint="See and edit the layers that make this map"
        isSelected={showsLayers}
      />
      <CommandButton
        command="find-seeds"
        icon={Telescope}
        label="Find seeds"
        hint="Search for seeds that have what you want"
        isSelected={showsSearches}
      />
      <CommandButton
        command="make-atlas"
        icon={MapIcon}
        label="Make an atlas"
        hint="Turn a part of this map into a region world"
      />
      {isEdited && <span className="caution badge">Edited stack: not Minecraft's map</span>}
    </>
  );
}

function DocumentTools(): ReactElement {
  const { name, hasUnsavedChanges } = useApp((state) => state.document);
  const steps = useApp((state) => state.steps);
  const showsSettings = useApp((state) => state.showsSettings);
  return (
    <div className="group">
      <CommandIcon icon={PanelLeft} label="Side panel" isSelected={showsSettings} command="toggle-settings" />
      <CommandIcon
        icon={Undo2}
        label={steps.undo ? `Undo: ${steps.undo}` : 'Undo'}
        isDisabled={!steps.undo}
        command="undo"
      />
      <CommandIcon
        icon={Redo2}
        label={steps.redo ? `Redo: ${steps.redo}` : 'Redo'}
        isDisabled={!steps.redo}
        command="redo"
      />
      <h1>{name}</h1>
      {hasUnsavedChanges && <span className="unsaved">Unsaved changes</span>}
    </div>
  );
}

export function Toolbar(): ReactElement {
  const isLayered = useApp((state) => state.snapshot?.kind === 'layers');
  const showsInspector = useApp((state) => state.showsInspector);
  return (
    <header className="toolbar">
      <DocumentTools />
      <div className="group">{isLayered ? <LayerTools /> : <RegionTools />}</div>
      <div className="group">
        <MenuButton label="New" hint="Start another world" options={optionsIn(NEW_WORLDS)} onChoose={runCommand} />
        <CommandIcon icon={FolderOpen} label="Open" command="open" />
        <CommandIcon icon={Save} label="Save" command="save" />
        <CommandButton command="export" icon={Download} label="Export" hint="A picture, a page to print, or data" />
        <CommandIcon icon={Info} label="Inspector" isSelected={showsInspector} command="toggle-inspector" />
      </div>
    </header>
  );
}
