import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';

interface Props<Name extends string> {
  panels: Readonly<Record<Name, { title: string; icon: LucideIcon }>>;
  panel: Name;
  onChange(panel: Name): void;
  /** The chosen panel's body. */
  children: ReactNode;
}

export function SideTabs<Name extends string>({ panels, panel, onChange, children }: Props<Name>): ReactElement {
  return (
    <Tabs
      className="side-tabs"
      orientation="vertical"
      selectedKey={panel}
      onSelectionChange={(key) => onChange(key as Name)}
    >
      <TabList className="rail" aria-label="Panels">
        {(Object.entries(panels) as [Name, (typeof panels)[Name]][]).map(([id, { title, icon }]) => {
          const Icon: LucideIcon = icon;
          return (
            <Tab key={id} id={id}>
              <Icon size={18} aria-hidden />
              {title}
            </Tab>
          );
        })}
      </TabList>
      <TabPanel key={panel} id={panel} className={`side-body ${panel}-panel`}>
        {children}
      </TabPanel>
    </Tabs>
  );
}
