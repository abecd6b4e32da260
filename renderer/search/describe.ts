import { biomeTitle } from '../../core/cartography/layer-map/legend.ts';
import { isWish, partsOf, type Query } from '../../core/minecraft/search/query.ts';
import { SIGHTS } from '../../core/minecraft/sights/kinds.ts';
import { formatNumber } from '../../core/wording.ts';

/** As in `jungle within 1,024 and no (village within 300 or outpost within 300)`. */
export function describeQuery(query: Query, isPart: boolean = false): string {
  if (isWish(query)) {
    const title = 'biome' in query ? biomeTitle(query.biome) : SIGHTS[query.structure].title;
    return `${title.toLowerCase()} within ${formatNumber(query.within)}`;
  }
  if ('not' in query) return `${isWish(query.not) ? 'no' : 'not'} ${describeQuery(query.not, true)}`;
  const parts = partsOf(query);
  const text = parts.map((part) => describeQuery(part, true)).join('all' in query ? ' and ' : ' or ');
  return isPart && parts.length > 1 ? `(${text})` : text;
}
