import { type ReactElement, useMemo } from 'react';
import { Input, SearchField, useFilter } from 'react-aria-components';
import type { StateRow, TownRow } from '../../core/almanac/tables.ts';
import { type Units, unitFor } from '../../core/units.ts';
import { formatNumber } from '../../core/wording.ts';
import { SortableTable, type TableColumn } from '../controls/sortable-table.tsx';
import { useConsult, useYear } from '../regions/consult.ts';
import { useUnits } from '../store.ts';
import { useLastingState } from '../use-lasting-state.ts';
import { visit } from './places.ts';

const TOWN_COLUMNS: TableColumn<TownRow>[] = [
  { id: 'name', title: 'Town' },
  { id: 'state', title: 'State', width: 82 },
  { id: 'kind', title: 'Kind', width: 54 },
  { id: 'population', title: 'People', width: 66, format: formatNumber },
  { id: 'wealth', title: 'Wealth', width: 62, format: formatNumber },
];

function stateColumns(units: Units): TableColumn<StateRow & { capitalName: string }>[] {
  const { symbol, size } = unitFor('km²', units);
  return [
    { id: 'name', title: 'State' },
    { id: 'capitalName', title: 'Capital', width: 88 },
    { id: 'towns', title: 'Towns', width: 54, format: formatNumber },
    { id: 'areaKm2', title: symbol, width: 68, format: (areaKm2) => formatNumber(areaKm2 / size) },
    { id: 'population', title: 'People', width: 74, format: formatNumber },
    { id: 'wealth', title: 'Wealth', width: 62, format: formatNumber },
  ];
}

export function TownsPanel(): ReactElement {
  const towns = useConsult('tables', [useYear()])?.towns;
  const [query, setQuery] = useLastingState('town search', '');
  const { contains } = useFilter({ sensitivity: 'base' });
  const found = useMemo(
    () =>
      towns?.filter(({ name, state, kind }) => [name, state, kind].some((text) => contains(text, query.trim()))) ?? [],
    [towns, query, contains],
  );
  return (
    <>
      <SearchField className="search" aria-label="Search the towns" value={query} onChange={setQuery}>
        <Input placeholder="Search by name, state or kind" />
      </SearchField>
      <SortableTable
        label="Towns"
        columns={TOWN_COLUMNS}
        items={found}
        sortedBy="population"
        onChoose={(town) => visit({ ...town, town: town.id })}
      />
    </>
  );
}

export function StatesPanel(): ReactElement {
  const tables = useConsult('tables', [useYear()]);
  const units = useUnits();
  const states = useMemo(() => {
    const names = new Map(tables?.towns.map(({ id, name }) => [id, name]));
    return tables?.states.map((state) => ({ ...state, capitalName: names.get(state.capital) ?? '' })) ?? [];
  }, [tables]);
  return (
    <SortableTable
      key={units}
      label="States"
      columns={stateColumns(units)}
      items={states}
      sortedBy="population"
      onChoose={(state) => visit({ ...state, town: state.capital }, false)}
    />
  );
}
