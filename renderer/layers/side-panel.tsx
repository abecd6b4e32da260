import { Castle, Globe, LocateFixed } from 'lucide-react';
import type { ReactElement } from 'react';
import type { LayerWorld } from '../../core/minecraft/layer-world.ts';
import { SideTabs } from '../controls/side-tabs.tsx';
import { NearestPanel } from '../sights/nearest-panel.tsx';
import { SwitchesPanel } from '../sights/switches-panel.tsx';
import { useApp } from '../store.ts';
import { WorldPanel } from './world-panel.tsx';

const PANELS = {
  world: { title: 'World', icon: Globe, Body: WorldPanel },
  structures: { title: 'Structures', icon: Castle, Body: SwitchesPanel },
  nearest: { title: 'Nearest', icon: LocateFixed, Body: NearestPanel },
};

export function LayerSidePanel({ world }: { world: LayerWorld }): ReactElement {
  const panel = useApp((state) => state.layerPanel);
  const { Body } = PANELS[panel];
  return (
    <SideTabs panels={PANELS} panel={panel} onChange={(layerPanel) => useApp.setState({ layerPanel })}>
      <Body world={world} />
    </SideTabs>
  );
}
