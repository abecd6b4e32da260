import type { Column, World } from '../../core/regions/world.ts';

function shareColumn(column: Column): Column {
  if (column.buffer instanceof SharedArrayBuffer) return column;
  const Type = column.constructor as new (buffer: SharedArrayBuffer) => Column;
  const shared = new Type(new SharedArrayBuffer(column.byteLength));
  shared.set(column);
  return shared;
}

/** The same world with its columns in shared memory, so that sending it to a thread copies none of them.
 * Its source is left out, because that also goes to the main process, which shared memory cannot reach. */
export function shareWorld(world: World): World {
  // A column that several eras hold stays one column.
  const copies = new Map<Column, Column>();
  const share = <Holder extends object>(holder: Holder): Holder => {
    const entries = Object.entries(holder).map(([name, value]) => {
      return [name, ArrayBuffer.isView(value) ? copies.getOrInsertComputed(value as Column, shareColumn) : value];
    });
    return Object.fromEntries(entries);
  };
  return {
    ...share(world),
    mesh: share(world.mesh),
    history: share(world.history),
    eras: world.eras.map((era) => ({ ...share(era), results: share(era.results) })),
  };
}
