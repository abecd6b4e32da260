import { TEMPLATE_NAMES } from '../../core/regions/terrain/templates.ts';
import { measureRiverLaws } from '../core/regions/river-laws.ts';
import { makeWorld } from '../core/worlds.ts';
import { freshSeeds, median } from './yardstick.ts';

const spread = (values: number[]) =>
  `${median(values).toFixed(2)} (${Math.min(...values).toFixed(2)} to ${Math.max(...values).toFixed(2)})`;

for (const template of TEMPLATE_NAMES) {
  const laws = freshSeeds(11).map((seed) => measureRiverLaws(makeWorld(seed, { template })));
  console.log(
    `${template.padEnd(14)}Hack ${spread(laws.map(({ hack }) => hack))}  Horton ${spread(laws.map(({ horton }) => horton))}`,
  );
}
