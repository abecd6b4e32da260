export interface Candidate {
  from: number;
  to: number;
  /** About what a direct link would cost. */
  cost: number;
}

type Links = Map<number, { to: number; cost: number }[]>;

/** Depth first, which is quick because the limit allows only a few steps. */
function isWithin(links: Links, from: number, to: number, allowance: number, best: Map<number, number>): boolean {
  if (from === to) return true;
  if (allowance <= (best.get(from) ?? -1)) return false;
  best.set(from, allowance);
  return (links.get(from) ?? []).some(
    (link) => link.cost <= allowance && isWithin(links, link.to, to, allowance - link.cost, best),
  );
}

/**
 * The greedy spanner: cheapest first, it keeps a link only if those already kept would make the trip more than
 * `detour` times as dear. What the candidates connect stays connected.
 */
export function chooseLinks<Link extends Candidate>(candidates: readonly Link[], detour: number): Link[] {
  const links: Links = new Map();
  return candidates
    .toSorted((first, second) => first.cost - second.cost)
    .filter(({ from, to, cost }) => {
      if (isWithin(links, from, to, detour * cost, new Map())) return false;
      links.getOrInsert(from, []).push({ to, cost });
      links.getOrInsert(to, []).push({ to: from, cost });
      return true;
    });
}
