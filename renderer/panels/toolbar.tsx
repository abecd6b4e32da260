import { Download, FolderOpen, Info, ListOrdered, PanelLeft, Save } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { STYLES } from '../../core/cartography/styles.ts';
import { VIEWS } from '../../core/cartography/views.ts';
import { changeLook, runCommand } from '../actions.ts';
import { Choice } from '../controls/choice.tsx';
import { IconButton } from '../controls/icon-button.tsx';
import { shell } from '../engine.ts';
import { useApp } from '../store.ts';

export function Toolbar(): ReactElement {
  const { name, hasUnsavedChanges } = useApp((state) => state.document);
  const look = useApp((state) => state.look);
  const showsSettings = useApp((state) => state.showsSettings);
  const showsInspector = useApp((state) => state.showsInspector);
  return (
    <header className="toolbar">
      <div className="group">
        <IconButton
          icon={PanelLeft}
          label="Settings"
          isSelected={showsSettings}
          onPress={() => runCommand('toggle-settings')}
        />
        <h1>{name}</h1>
        {hasUnsavedChanges && <span className="unsaved">Unsaved changes</span>}
      </div>
      <div className="group">
        <Choice label="Style" options={STYLES} value={look.style} onChange={(style) => changeLook({ style })} />
        <Choice
          label="View"
          options={VIEWS}
          value={look.view}
          onChange={(view) => changeLook({ view, stage: undefined })}
        />
        <IconButton
          icon={ListOrdered}
          label="Stage by stage"
          isSelected={Boolean(look.stage)}
          onPress={() => runCommand('toggle-stages')}
        />
      </div>
      <div className="group">
        <IconButton icon={FolderOpen} label="Open" onPress={() => shell.run('open')} />
        <IconButton icon={Save} label="Save" onPress={() => shell.run('save')} />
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
