import { type ReactElement, useEffect } from 'react';
import {
  Button,
  ComboBox,
  Input,
  Label,
  ListBox,
  ListBoxItem,
  ListLayout,
  Popover,
  Radio,
  RadioGroup,
  Virtualizer,
} from 'react-aria-components';
import type { Conveyance, Journey, Leg, Stop } from '../../core/almanac/journey.ts';
import type { TownMark } from '../../core/cartography/chart/places.ts';
import { lineLength } from '../../core/geometry/plane.ts';
import { formatMeasure, formatPosition } from '../../core/units.ts';
import { formatNumber } from '../../core/wording.ts';
import { useConsult, useYear } from '../regions/consult.ts';
import { useApp, useUnits } from '../store.ts';
import { type JourneyState, useJourney } from './journey.ts';

const CONVEYANCES: Readonly<Record<Conveyance, string>> = { foot: 'On foot', horse: 'On horse', ship: 'By ship' };
const LEG_TITLES: Readonly<Record<Leg['kind'], string>> = { road: 'Overland', sea: 'By sea', river: 'By boat' };
const LIST_LAYOUT = { rowHeight: 28 };
const NO_TOWNS: TownMark[] = [];

function formatDays(days: number): string {
  return `${formatNumber(days, days < 10 ? 1 : 0)} days`;
}

/** It takes a town by name, and shows whatever was clicked on the map. */
function StopField({ label, index, isDisabled }: { label: string; index: number; isDisabled?: boolean }): ReactElement {
  const stop: Stop | undefined = useJourney((state) => state.stops[index]);
  const towns = useApp((state) => state.shown?.view.chart.towns ?? NO_TOWNS);
  const units = useUnits();
  const choose = (id: unknown): void => {
    const town = towns.find((other) => other.id === id);
    if (town)
      useJourney.setState(({ stops }) => ({
        stops: Object.assign([...stops], { [index]: { x: town.x, y: town.y, town: town.id } }),
      }));
  };
  return (
    <ComboBox
      className="number stop"
      defaultItems={towns}
      isDisabled={isDisabled}
      value={towns.find(({ id }) => id === stop?.town)?.id ?? null}
      onChange={choose}
    >
      <Label>{label}</Label>
      <Input placeholder={stop ? formatPosition(stop, units) : 'Type a town, or click the map'} />
      <Popover className="popover" offset={4}>
        <Virtualizer layout={ListLayout} layoutOptions={LIST_LAYOUT}>
          <ListBox className="suggestions">{(town: TownMark) => <ListBoxItem>{town.name}</ListBoxItem>}</ListBox>
        </Virtualizer>
      </Popover>
    </ComboBox>
  );
}

function Itinerary({ journey }: { journey: Journey }): ReactElement {
  const units = useUnits();
  return (
    <ol className="legs">
      {journey.legs.map(({ kind, km, days, towns, line }) => (
        <li key={`${kind} ${line[0].x} ${line[0].y}`}>
          <strong>{LEG_TITLES[kind]}</strong>, {formatMeasure(km, 'km', units)}, {formatDays(days)}
          <p className="muted">{towns.join(' – ')}</p>
        </li>
      ))}
    </ol>
  );
}

/** The ways of travel side by side, and the legs of the chosen one. */
function Ways({ journeys, chosen }: { journeys: Journey[]; chosen: Journey }): ReactElement {
  const units = useUnits();
  const hasShip = journeys.some(({ conveyance }) => conveyance === 'ship');
  return (
    <>
      <RadioGroup
        className="journeys"
        aria-label="Way of travel"
        value={chosen.conveyance}
        onChange={(value) => useJourney.setState({ conveyance: value as Conveyance })}
      >
        {journeys.map(({ conveyance: id, km, days, legs }) => (
          <Radio key={id} value={id}>
            <span className="grow">
              {CONVEYANCES[id]}
              {id !== 'ship' && legs.some(({ kind }) => kind !== 'road') && ', and by water'}
            </span>
            <span>{formatMeasure(km, 'km', units)}</span>
            <strong>{formatDays(days)}</strong>
          </Radio>
        ))}
      </RadioGroup>
      {!hasShip && <p className="muted">No ship or boat shortens this journey.</p>}
      <Itinerary journey={chosen} />
    </>
  );
}

function Route(): ReactElement {
  const { stops, conveyance } = useJourney();
  const year = useYear();
  const journeys = useConsult('journeys', stops.length === 2 ? [year, stops[0], stops[1]] : null);
  const chosen = journeys?.find((journey) => journey.conveyance === conveyance) ?? journeys?.[0];
  useEffect(() => {
    useJourney.setState({ legs: chosen?.legs ?? [] });
    return () => useJourney.setState({ legs: [] });
  }, [chosen]);
  return (
    <>
      <div className="fields">
        <StopField label="From" index={0} />
        <StopField label="To" index={1} isDisabled={stops.length === 0} />
      </div>
      {journeys?.length === 0 && (
        <p className="caution">
          There is no journey to make. Pick two different places that a road or a port can reach.
        </p>
      )}
      {journeys && chosen && <Ways journeys={journeys} chosen={chosen} />}
    </>
  );
}

function Distance(): ReactElement | null {
  const stops = useJourney((state) => state.stops);
  const km = lineLength(stops);
  const units = useUnits();
  if (stops.length < 2) return null;
  return (
    <p role="status">
      {stops.length === 2 ? 'As the crow flies' : `Along ${stops.length - 1} lines`}:{' '}
      <strong>{formatMeasure(km, 'km', units, km < 100 ? 1 : 0)}</strong>
    </p>
  );
}

export function JourneyPanel(): ReactElement {
  const tool = useJourney((state) => state.tool);
  const hasStops = useJourney((state) => state.stops.length > 0);
  const changeTool = (next: string): void => useJourney.setState({ tool: next as JourneyState['tool'], stops: [] });
  return (
    <>
      <RadioGroup className="segments" aria-label="Tool" orientation="horizontal" value={tool} onChange={changeTool}>
        <Radio value="route">Route</Radio>
        <Radio value="ruler">Ruler</Radio>
      </RadioGroup>
      {tool === 'route' ? <Route /> : <p className="muted">Click the map to set each corner. Escape clears them.</p>}
      <Distance />
      {hasStops && (
        <Button className="link" onPress={() => useJourney.setState({ stops: [] })}>
          Clear
        </Button>
      )}
    </>
  );
}
