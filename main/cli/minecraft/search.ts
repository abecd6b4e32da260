import type { Command } from 'commander';
import { decodeQuery, LARGEST_QUERY_BYTES } from '../../../core/formats/query-file.ts';
import { InputError } from '../../../core/input-error.ts';
import { checkSearch, LAST_SEED, parseRange } from '../../../core/minecraft/search/search.ts';
import { formatNumber } from '../../../core/wording.ts';
import { readAs } from '../../engine/files.ts';
import { searchSeeds } from '../../engine/seed-search.ts';
import { rulesOf } from '../../jobs/minecraft.ts';
import { wholeNumber } from '../options.ts';
import { onInterrupt, showProgress } from '../terminal.ts';
import { addRulesOptions, type RulesOptions } from './options.ts';

interface SearchOptions extends RulesOptions {
  query: string;
  from: string;
  to: string;
  limit?: number;
  threads?: number;
}

async function printMatches(options: SearchOptions): Promise<void> {
  const { limit = Number.POSITIVE_INFINITY, threads, mc, worldType, generatorOptions } = options;
  const range = parseRange(options.from, options.to);
  const query = await readAs(options.query, LARGEST_QUERY_BYTES, decodeQuery);
  const search = checkSearch({ rules: rulesOf(mc, worldType, generatorOptions), query });
  const startMs = performance.now();
  let next = range.from;
  let found = 0;
  const signal = onInterrupt(() => new InputError(`It was interrupted. Go on with --from ${next}.`));
  for await (const { last, seeds } of searchSeeds(search, range, { threads, signal })) {
    showProgress('');
    if (seeds.length > 0) console.log(seeds.slice(0, limit - found).join('\n'));
    found += seeds.length;
    next = last + 1n;
    if (found >= limit) return;
    const rate = (1000 * Number(next - range.from)) / (performance.now() - startMs);
    showProgress(`At seed ${last}, ${formatNumber(rate)} a second, ${formatNumber(found)} found`);
  }
}

export function define(command: Command): void {
  addRulesOptions(command)
    .requiredOption('--query <file>', 'JSON such as {"all": [{"biome": "jungle", "within": 1024}]}')
    .option('--from <seed>', 'the first seed', '1')
    .option('--to <seed>', 'the last seed', String(LAST_SEED))
    .option('--limit <count>', 'stop after this many matches', wholeNumber(1))
    .action(() => printMatches(command.optsWithGlobals()));
}
