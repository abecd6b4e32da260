import type { Node } from '../../core/layers/stack.ts';

/** How the graph passes one row of the list. Lanes are numbered from the left. */
export interface GraphRow {
  lane: number;
  /** The lanes that run into the row's dot from above, and those that leave it below. */
  incoming: number[];
  outgoing: number[];
  /** The lanes that pass the row by. */
  passing: number[];
}

/** Lays the stack out as a history of commits is: each link keeps a lane from its parent's row to its child's. */
export function layOutGraph(nodes: readonly Node[]): GraphRow[] {
  // Each open lane holds the child that it leads to, and which of that child's parents it comes from.
  const lanes: ({ child: Node; place: number } | undefined)[] = [];
  const freeLane = (from: number): number => {
    let lane = from;
    while (lanes[lane]) lane++;
    return lane;
  };
  return nodes.map((node) => {
    const incoming = [...lanes.keys()].filter((lane) => lanes[lane]?.child === node);
    const passing = [...lanes.keys()].filter((lane) => lanes[lane] && !incoming.includes(lane));
    const lane = incoming.find((open) => lanes[open]?.place === 0) ?? freeLane(0);
    for (const closed of incoming) lanes[closed] = undefined;
    const links = nodes.flatMap((child) =>
      child.parents.flatMap((parent, place) => (parent === node ? [{ child, place }] : [])),
    );
    const outgoing = links.map((link) => {
      const taken = freeLane(lane);
      lanes[taken] = link;
      return taken;
    });
    return { lane, incoming, outgoing, passing };
  });
}
