import type { ReactElement } from 'react';
import type { GraphRow } from './stack-graph.ts';

const LANE_POINTS = 11;
/** Rows differ in height, so the graph is drawn in percentages of it. */
const MIDDLE = 50;

/** One row's part of the stack's graph. */
export function GraphCell({
  row: { lane, incoming, outgoing, passing },
  laneCount,
}: {
  row: GraphRow;
  laneCount: number;
}): ReactElement {
  const x = (index: number): number => (index + 0.5) * LANE_POINTS;
  const curve = (other: number, edge: number): string =>
    `M${x(other)} ${edge}C${x(other)} ${MIDDLE} ${x(other)} ${MIDDLE} ${x(lane)} ${MIDDLE}`;
  const lines = [
    ...passing.map((other) => `M${x(other)} 0V100`),
    ...incoming.map((other) => curve(other, 0)),
    ...outgoing.map((other) => curve(other, 100)),
  ];
  return (
    <div className="graph" style={{ width: laneCount * LANE_POINTS }}>
      <svg viewBox={`0 0 ${laneCount * LANE_POINTS} 100`} preserveAspectRatio="none" aria-hidden>
        <path d={lines.join('')} />
      </svg>
      <span style={{ left: x(lane) }} />
    </div>
  );
}
