import type { ReactElement } from 'react';
import { DiscardForm } from './editing/discard-form.tsx';
import { EditOverlay } from './editing/edit-overlay.tsx';
import { isBrush, useTools } from './editing/tools.ts';
import { ExportAreaPicker, RegionExportForm } from './export/export-form.tsx';
import { JourneyOverlay } from './history/journey-overlay.tsx';
import { Timeline } from './history/timeline.tsx';
import { BridgeForm } from './import/bridge-form.tsx';
import { ImageForm } from './import/image-form.tsx';
import { BlockInspector } from './layers/block-inspector.tsx';
import { LayerExportForm } from './layers/export-form.tsx';
import { NewMinecraftForm } from './layers/new-form.tsx';
import { ShareLegend } from './layers/share-legend.tsx';
import { LayerSidePanel } from './layers/side-panel.tsx';
import { StackPanel } from './layers/stack-panel.tsx';
import { MapPane } from './map/map-pane.tsx';
import { MapControls } from './panels/map-controls.tsx';
import { Notices } from './panels/notices.tsx';
import { StatusBar } from './panels/status-bar.tsx';
import { Toolbar } from './panels/toolbar.tsx';
import { Legends } from './regions/legends.tsx';
import { RegionInspector } from './regions/region-inspector.tsx';
import { SidePanel } from './regions/side-panel.tsx';
import { Stepper } from './regions/stepper.tsx';
import { SearchForm } from './search/search-form.tsx';
import { SearchPanel } from './search/search-panel.tsx';
import { isEditOpen, isJourneyOpen, layerWorldOf, useApp } from './store.ts';

function Dialogs(): ReactElement | null {
  const dialog = useApp((state) => state.dialog);
  const snapshot = useApp((state) => state.snapshot);
  const pending = useApp((state) => state.pending);
  const image = useApp((state) => state.image);
  if (pending) return <DiscardForm {...pending} />;
  if (dialog === 'image' && image) return <ImageForm file={image} />;
  if (dialog === 'new-minecraft') return <NewMinecraftForm />;
  if (dialog === 'search') return <SearchForm />;
  if (dialog !== 'export' || !snapshot) return null;
  return snapshot.kind === 'layers' ? (
    <LayerExportForm world={snapshot.world} />
  ) : (
    <RegionExportForm snapshot={snapshot} />
  );
}

export function App(): ReactElement {
  const layerWorld = useApp(layerWorldOf);
  const showsSettings = useApp((state) => state.showsSettings);
  const showsInspector = useApp((state) => state.showsInspector);
  const showsLayers = useApp((state) => state.showsLayers);
  const showsSearches = useApp((state) => state.showsSearches);
  const isPickingArea = useApp((state) => state.dialog === 'export-area');
  const isBridging = useApp((state) => state.dialog === 'bridge');
  const isTravelling = useApp(isJourneyOpen);
  const isEditing = useApp(isEditOpen);
  const isPainting = useTools(({ tool }) => isEditing && isBrush(tool));
  const isReplacing = useApp((state) => state.progress?.isReplacing);
  return (
    <div className="app">
      <Toolbar />
      {showsSettings && (
        <aside className="settings" aria-label="Settings" inert={isReplacing}>
          {layerWorld ? <LayerSidePanel world={layerWorld} /> : <SidePanel />}
        </aside>
      )}
      <main className="stage">
        <MapPane />
        {isTravelling && <JourneyOverlay />}
        {isEditing && <EditOverlay />}
        <div className="corner bottom-left">{layerWorld ? <ShareLegend world={layerWorld} /> : <Legends />}</div>
        <div className="corner top-right">
          {showsInspector &&
            !isTravelling &&
            !isPainting &&
            (layerWorld ? <BlockInspector world={layerWorld} /> : <RegionInspector />)}
        </div>
        {!layerWorld && <Stepper />}
        <MapControls />
        <Notices />
        {isBridging && layerWorld && <BridgeForm world={layerWorld} />}
        {isPickingArea && <ExportAreaPicker />}
      </main>
      {!layerWorld && <Timeline />}
      {layerWorld && showsLayers && <StackPanel world={layerWorld} />}
      {showsSearches && <SearchPanel />}
      <StatusBar />
      <Dialogs />
    </div>
  );
}
