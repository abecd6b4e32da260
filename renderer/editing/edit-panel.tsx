import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Blend,
  Building2,
  Fence,
  Flag,
  type LucideIcon,
  MapPin,
  Minus,
  Mountain,
  MousePointer2,
  Route,
  Sprout,
  TreePalm,
  Trees,
  Type,
  Waves,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, Radio, RadioGroup } from 'react-aria-components';
import { LABEL_SIZES, LAND_BIOMES } from '../../core/editing/edits.ts';
import { BIOME_INDEX, BIOMES } from '../../core/regions/biome-table.ts';
import { NONE } from '../../core/regions/world.ts';
import { Choice } from '../controls/choice.tsx';
import { NumberSetting } from '../controls/number-setting.tsx';
import { byTitle, type Option, optionsOf } from '../controls/options.ts';
import { regionOf, useApp } from '../store.ts';
import { makeEdit } from './actions.ts';
import { Finder } from './finder.tsx';
import { MapTitleInput } from './text-fields.tsx';
import { chooseTool, isBrush, type Tool, type ToolState, useTools } from './tools.ts';

const TOOLS: Readonly<Record<Tool, { title: string; icon: LucideIcon; help: string }>> = {
  select: {
    title: 'Select',
    icon: MousePointer2,
    help: 'Click anything to rename it or write a note. Drag a town, a pin or a name to move it.',
  },
  land: { title: 'Land', icon: TreePalm, help: 'Paint new land out of the sea.' },
  sea: { title: 'Sea', icon: Waves, help: 'Paint water. Away from the coast it makes a basin, which rain may fill.' },
  ridge: { title: 'Ridge', icon: Mountain, help: 'Draw a mountain range along its crest.' },
  raise: { title: 'Raise', icon: ArrowUpFromLine, help: 'Lift the ground.' },
  lower: { title: 'Lower', icon: ArrowDownToLine, help: 'Sink the ground.' },
  smooth: { title: 'Smooth', icon: Blend, help: 'Wear down ridges and fill in valleys.' },
  flatten: { title: 'Flatten', icon: Minus, help: 'Level the ground to the height where the stroke starts.' },
  biome: { title: 'Biome', icon: Trees, help: 'Paint what grows, whatever the climate.' },
  border: {
    title: 'Border',
    icon: Fence,
    help: 'Paint land for a state. History then leaves its borders alone, until you unlock it.',
  },
  town: { title: 'Town', icon: Building2, help: 'Click on land to found a town.' },
  state: { title: 'State', icon: Flag, help: 'Click a town to make it the capital of a new state.' },
  road: { title: 'Road', icon: Route, help: 'Click one town and then another.' },
  pin: { title: 'Pin', icon: MapPin, help: 'Click to set a pin.' },
  label: { title: 'Label', icon: Type, help: 'Click to write on the map.' },
};

const SLIDERS = {
  radiusPoints: {
    title: 'Size',
    help: 'The brush’s radius on screen. Zoom in for finer work.',
    minimum: 4,
    maximum: 160,
    unit: 'px',
  },
  strengthPercent: { title: 'Strength', help: 'How much one stroke does.', minimum: 5, maximum: 100, unit: '%' },
  labelSize: {
    title: 'Size',
    help: 'The height of its letters.',
    minimum: LABEL_SIZES.least,
    maximum: LABEL_SIZES.most,
    unit: 'px',
  },
};

const BIOME_OPTIONS: Option<ToolState['biome']>[] = [
  { id: 'natural', title: 'What the climate gives' },
  ...optionsOf(LAND_BIOMES, (id) => BIOMES[BIOME_INDEX[id]].title),
];

function ToolSlider({ name }: { name: keyof typeof SLIDERS }): ReactElement {
  const value = useTools((state) => state[name]);
  return (
    <NumberSetting
      parameter={{ ...SLIDERS[name], type: 'integer', step: 1 }}
      value={value}
      onChange={(changed) => useTools.setState({ [name]: changed })}
    />
  );
}

function StateChoice(): ReactElement {
  const captions = useApp((state) => regionOf(state)?.latest.chart.stateCaptions) ?? [];
  const chosen = useTools((tools) => tools.state);
  const states = captions.map(({ id, text }) => ({ id, title: text })).sort(byTitle);
  return (
    <Choice
      label="State"
      options={[{ id: NONE, title: 'Where the stroke starts' }, ...states]}
      value={states.find(({ id }) => id === chosen)?.id ?? NONE}
      onChange={(id) => useTools.setState({ state: id === NONE ? undefined : id })}
    />
  );
}

function ToolSettings(): ReactElement {
  const { tool, biome, moving } = useTools();
  return (
    <div className="tool-settings">
      <p className="muted" role="status">
        {moving ? `Click where ${moving.name} should go.` : TOOLS[tool].help}
        {isBrush(tool) && ' The right button drags the map.'}
      </p>
      {tool === 'biome' && (
        <Choice
          label="Biome"
          options={BIOME_OPTIONS}
          value={biome}
          onChange={(chosen) => useTools.setState({ biome: chosen })}
        />
      )}
      {tool === 'border' && <StateChoice />}
      {isBrush(tool) && <ToolSlider name="radiusPoints" />}
      {isBrush(tool) && tool !== 'biome' && tool !== 'border' && <ToolSlider name="strengthPercent" />}
      {tool === 'label' && <ToolSlider name="labelSize" />}
    </div>
  );
}

export function EditPanel(): ReactElement {
  const tool = useTools((state) => state.tool);
  return (
    <>
      <Finder />
      <RadioGroup className="tools" aria-label="Tool" value={tool} onChange={(chosen) => chooseTool(chosen as Tool)}>
        {Object.entries(TOOLS).map(([id, { title: name, icon: Icon }]) => (
          <Radio key={id} value={id}>
            <Icon size={18} aria-hidden />
            {name}
          </Radio>
        ))}
      </RadioGroup>
      <ToolSettings />
      <div className="fields whole-map">
        <Button className="button" onPress={() => makeEdit({ type: 'settle' })}>
          <Sprout size={15} aria-hidden />
          Settle the empty land
        </Button>
        <h2 className="heading">Title of the map</h2>
        <MapTitleInput />
      </div>
    </>
  );
}
