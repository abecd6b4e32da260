import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import {
  Cell,
  Column,
  Row,
  type SortDescriptor,
  Table,
  TableBody,
  TableHeader,
  TableLayout,
  Virtualizer,
} from 'react-aria-components';
import { useLastingState } from '../use-lasting-state.ts';

export interface TableColumn<Item> {
  id: keyof Item & string;
  title: string;
  /** The first column takes the room that the others leave. */
  width?: number;
  /** Marks a column of numbers. */
  format?(value: number): string;
}

interface Props<Item> {
  label: string;
  columns: TableColumn<Item>[];
  items: readonly Item[];
  /** The column that it starts sorted by, greatest first. */
  sortedBy: keyof Item & string;
  onChoose(item: Item): void;
}

const LAYOUT = { rowHeight: 26, headingHeight: 28 };
/** The first column holds names. */
const LEAST_WIDTHS = { first: 84, other: 40 };

function sortedItems<Item>(items: readonly Item[], { column, direction }: SortDescriptor): Item[] {
  const sign = direction === 'ascending' ? 1 : -1;
  return items.toSorted((first, second) => {
    const [one, other] = [first, second].map((item) => item[column as keyof Item]);
    return sign * (typeof one === 'number' ? one - Number(other) : String(one).localeCompare(String(other)));
  });
}

function Headings<Item>({ columns, sort }: { columns: TableColumn<Item>[]; sort: SortDescriptor }): ReactElement {
  const Arrow = sort.direction === 'ascending' ? ArrowUp : ArrowDown;
  return (
    <TableHeader>
      {columns.map(({ id, title, width, format }, index) => (
        <Column
          key={id}
          id={id}
          width={width}
          minWidth={index === 0 ? LEAST_WIDTHS.first : LEAST_WIDTHS.other}
          isRowHeader={index === 0}
          allowsSorting
          className={format ? 'figure' : ''}
        >
          {title}
          {id === sort.column && <Arrow size={11} aria-hidden />}
        </Column>
      ))}
    </TableHeader>
  );
}

export function SortableTable<Item extends { id: number }>({
  label,
  columns,
  items,
  sortedBy,
  onChoose,
}: Props<Item>): ReactElement {
  const firstSort = useMemo<SortDescriptor>(() => ({ column: sortedBy, direction: 'descending' }), [sortedBy]);
  const [sort, setSort] = useLastingState(`${label} order`, firstSort);
  const sorted = useMemo(() => sortedItems(items, sort), [items, sort]);
  // Numbers are first wanted from the greatest, and names from A.
  const changeSort = (next: SortDescriptor): void => {
    const isNewFigure = next.column !== sort.column && columns.some(({ id, format }) => id === next.column && format);
    setSort(isNewFigure ? { ...next, direction: 'descending' } : next);
  };
  return (
    <Virtualizer layout={TableLayout} layoutOptions={LAYOUT}>
      <Table
        className="table fill"
        aria-label={label}
        sortDescriptor={sort}
        onSortChange={changeSort}
        onRowAction={(id) => onChoose(items.find((item) => item.id === id) as Item)}
      >
        <Headings columns={columns} sort={sort} />
        <TableBody items={sorted}>
          {(item) => (
            <Row>
              {columns.map(({ id, format }) => (
                <Cell key={id} className={format ? 'figure' : ''}>
                  {format ? format(Number(item[id])) : String(item[id])}
                </Cell>
              ))}
            </Row>
          )}
        </TableBody>
      </Table>
    </Virtualizer>
  );
}
