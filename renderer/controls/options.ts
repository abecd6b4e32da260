export type OptionId = string | number;

export interface Option<Id extends OptionId> {
  id: Id;
  title: string;
}

/** One option for each entry of a table. */
export function optionsIn<Id extends string>(table: Readonly<Record<Id, { title: string }>>): Option<Id>[] {
  return optionsOf(Object.keys(table) as Id[], (id) => table[id].title);
}

export function optionsOf<Id extends OptionId>(ids: readonly Id[], titleOf: (id: Id) => string): Option<Id>[] {
  return ids.map((id) => ({ id, title: titleOf(id) }));
}

export function byTitle(first: Option<OptionId>, second: Option<OptionId>): number {
  return first.title.localeCompare(second.title);
}
