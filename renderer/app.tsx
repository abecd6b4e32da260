import type { ReactElement } from 'react';
import { MapPane } from './map/map-pane.tsx';
import { ExportDialog } from './panels/export-dialog.tsx';
import { Inspector } from './panels/inspector.tsx';
import { Legends } from './panels/legends.tsx';
import { MapControls } from './panels/map-controls.tsx';
import { Notices } from './panels/notices.tsx';
import { SettingsPanel } from './panels/settings-panel.tsx';
import { StatusBar } from './panels/status-bar.tsx';
import { Stepper } from './panels/stepper.tsx';
import { Toolbar } from './panels/toolbar.tsx';
import { useApp } from './store.ts';

export function App(): ReactElement {
  const showsSettings = useApp((state) => state.showsSettings);
  const showsInspector = useApp((state) => state.showsInspector);
  return (
    <div className="app">
      <Toolbar />
      {showsSettings && <SettingsPanel />}
      <main className="stage">
        <MapPane />
        <div className="corner top-left">
          <Legends />
        </div>
        <div className="corner top-right">{showsInspector && <Inspector />}</div>
        <Stepper />
        <MapControls />
        <Notices />
      </main>
      <StatusBar />
      <ExportDialog />
    </div>
  );
}
