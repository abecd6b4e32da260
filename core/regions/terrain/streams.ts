import { NO_CELL } from '../../geometry/mesh.ts';
import { LAND, type Results } from '../world.ts';

export type Waterways = Pick<Results, 'surface' | 'downstreamCell' | 'dischargeM3s'>;

/**
 * Every stream that carries at least `leastM3s`, largest first. Each runs from its source to the water or the
 * larger stream that it joins, whose cell is its last.
 */
export function traceStreams({ surface, downstreamCell, dischargeM3s }: Waterways, leastM3s: number): number[][] {
  const channels: number[] = [];
  const mainUpstream = new Int32Array(surface.length).fill(NO_CELL);
  for (let cell = 0; cell < surface.length; cell++) {
    if (downstreamCell[cell] === NO_CELL || dischargeM3s[cell] < leastM3s) continue;
    // A lake counts as a rival too, so that a river leaving it starts there and not up a side valley.
    if (surface[cell] === LAND) channels.push(cell);
    const rival = mainUpstream[downstreamCell[cell]];
    if (rival === NO_CELL || dischargeM3s[cell] > dischargeM3s[rival]) mainUpstream[downstreamCell[cell]] = cell;
  }
  const mouths = channels.filter(
    (cell) => surface[downstreamCell[cell]] !== LAND || mainUpstream[downstreamCell[cell]] !== cell,
  );
  return mouths
    .sort((first, second) => dischargeM3s[second] - dischargeM3s[first] || first - second)
    .map((mouth) => {
      const cells = [downstreamCell[mouth]];
      for (let cell = mouth; cell !== NO_CELL && surface[cell] === LAND; cell = mainUpstream[cell]) cells.push(cell);
      return cells.reverse();
    });
}
