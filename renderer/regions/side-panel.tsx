import { Brush, Building2, Flag, Globe, type LucideIcon, Palette, Route, ScrollText } from 'lucide-react';
import type { ComponentType, ReactElement } from 'react';
import type { PanelName } from '../../core/protocol.ts';
import { SideTabs } from '../controls/side-tabs.tsx';
import { deferred } from '../deferred.tsx';
import { useApp } from '../store.ts';
import { SettingsPanel } from './settings-panel.tsx';

// All but the first are loaded when they are opened, which shortens the app's start.
const PANELS: Readonly<Record<PanelName, { title: string; icon: LucideIcon; Body: ComponentType }>> = {
  world: { title: 'World', icon: Globe, Body: SettingsPanel },
  edit: {
    title: 'Edit',
    icon: Brush,
    Body: deferred(async () => (await import('../editing/edit-panel.tsx')).EditPanel),
  },
  style: {
    title: 'Style',
    icon: Palette,
    Body: deferred(async () => (await import('../style/style-panel.tsx')).StylePanel),
  },
  chronicle: {
    title: 'Chronicle',
    icon: ScrollText,
    Body: deferred(async () => (await import('../history/chronicle-panel.tsx')).ChroniclePanel),
  },
  towns: {
    title: 'Towns',
    icon: Building2,
    Body: deferred(async () => (await import('../history/table-panels.tsx')).TownsPanel),
  },
  states: {
    title: 'States',
    icon: Flag,
    Body: deferred(async () => (await import('../history/table-panels.tsx')).StatesPanel),
  },
  journey: {
    title: 'Journey',
    icon: Route,
    Body: deferred(async () => (await import('../history/journey-panel.tsx')).JourneyPanel),
  },
};

export function RegionSidePanel(): ReactElement {
  const panel = useApp((state) => state.panel);
  const { Body } = PANELS[panel];
  return (
    <SideTabs panels={PANELS} panel={panel} onChange={(next) => useApp.setState({ panel: next })}>
      <Body />
    </SideTabs>
  );
}
