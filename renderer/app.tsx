import type { ReactElement } from 'react';
import { deferred } from './deferred.tsx';
import { isBrush, useTools } from './editing/tools.ts';
import { Timeline } from './history/timeline.tsx';
import { MapPane } from './map/map-pane.tsx';
import { InspectorCorner } from './panels/inspector-corner.tsx';
import { MapControls } from './panels/map-controls.tsx';
import { Notices } from './panels/notices.tsx';
import { StatusBar } from './panels/status-bar.tsx';
import { Toolbar } from './panels/toolbar.tsx';
import { Legends } from './regions/legends.tsx';
import { RegionInspector } from './regions/region-inspector.tsx';
import { RegionSidePanel } from './regions/side-panel.tsx';
import { isEditOpen, isJourneyOpen, layerWorldOf, useApp } from './store.ts';

// The first map needs none of these.
const DiscardForm = deferred(async () => (await import('./editing/discard-form.tsx')).DiscardForm);
const EditOverlay = deferred(async () => (await import('./editing/edit-overlay.tsx')).EditOverlay);
const ExportAreaPicker = deferred(async () => (await import('./export/export-form.tsx')).ExportAreaPicker);
const RegionExportForm = deferred(async () => (await import('./export/export-form.tsx')).RegionExportForm);
const JourneyOverlay = deferred(async () => (await import('./history/journey-overlay.tsx')).JourneyOverlay);
const BridgeForm = deferred(async () => (await import('./import/bridge-form.tsx')).BridgeForm);
const ImageForm = deferred(async () => (await import('./import/image-form.tsx')).ImageForm);
const BlockInspector = deferred(async () => (await import('./layers/block-inspector.tsx')).BlockInspector);
const LayerExportForm = deferred(async () => (await import('./layers/export-form.tsx')).LayerExportForm);
const NewMinecraftForm = deferred(async () => (await import('./layers/new-form.tsx')).NewMinecraftForm);
const ShareLegend = deferred(async () => (await import('./layers/share-legend.tsx')).ShareLegend);
const LayerSidePanel = deferred(async () => (await import('./layers/side-panel.tsx')).LayerSidePanel);
const StackPanel = deferred(async () => (await import('./layers/stack-panel.tsx')).StackPanel);
const SearchForm = deferred(async () => (await import('./search/search-form.tsx')).SearchForm);
const SearchPanel = deferred(async () => (await import('./search/search-panel.tsx')).SearchPanel);
const Stepper = deferred(async () => (await import('./regions/stepper.tsx')).Stepper);
const Shortcuts = deferred(async () => (await import('./panels/shortcuts.tsx')).Shortcuts);

function Dialogs(): ReactElement | null {
  const dialog = useApp((state) => state.dialog);
  const snapshot = useApp((state) => state.snapshot);
  const pending = useApp((state) => state.pending);
  const image = useApp((state) => state.image);
  if (pending) return <DiscardForm {...pending} />;
  if (dialog === 'image' && image) return <ImageForm key={image.name} file={image} />;
  if (dialog === 'new-minecraft') return <NewMinecraftForm />;
  if (dialog === 'shortcuts') return <Shortcuts />;
  if (dialog === 'search') return <SearchForm />;
  if (dialog !== 'export' || !snapshot) return null;
  return snapshot.kind === 'layers' ? (
    <LayerExportForm world={snapshot.world} />
  ) : (
    <RegionExportForm snapshot={snapshot} />
  );
}

/** The map, and all that lies over it. */
function MapArea(): ReactElement {
  const layerWorld = useApp(layerWorldOf);
  const dialog = useApp((state) => state.dialog);
  const isTravelling = useApp(isJourneyOpen);
  const isEditing = useApp(isEditOpen);
  const isPainting = useTools(({ tool }) => isEditing && isBrush(tool));
  const isInspecting = useApp((state) => state.showsInspector && !isTravelling && !isPainting);
  const isStepping = useApp((state) => state.look.stage !== undefined);
  return (
    <main className="stage">
      <MapPane />
      {isTravelling && <JourneyOverlay />}
      {isEditing && <EditOverlay />}
      <div className="corner bottom-left">{layerWorld ? <ShareLegend world={layerWorld} /> : <Legends />}</div>
      {isInspecting && (
        <InspectorCorner>{layerWorld ? <BlockInspector world={layerWorld} /> : <RegionInspector />}</InspectorCorner>
      )}
      {!layerWorld && isStepping && <Stepper />}
      <MapControls />
      <Notices />
      {dialog === 'bridge' && layerWorld && <BridgeForm world={layerWorld} />}
      {dialog === 'export-area' && <ExportAreaPicker />}
    </main>
  );
}

export function App(): ReactElement {
  const layerWorld = useApp(layerWorldOf);
  const showsSettings = useApp((state) => state.showsSettings);
  const showsLayers = useApp((state) => state.showsLayers);
  const showsSearches = useApp((state) => state.showsSearches);
  const isReplacing = useApp((state) => state.progress?.isReplacing);
  return (
    <div className="app">
      <Toolbar />
      {showsSettings && (
        <aside className="settings" aria-label="Settings" inert={isReplacing}>
          {layerWorld ? <LayerSidePanel world={layerWorld} /> : <RegionSidePanel />}
        </aside>
      )}
      <MapArea />
      {!layerWorld && <Timeline />}
      {layerWorld && showsLayers && <StackPanel world={layerWorld} />}
      {showsSearches && <SearchPanel />}
      <StatusBar />
      <Dialogs />
    </div>
  );
}
