import { Command } from 'commander';
import { decodeQuery, LARGEST_QUERY_BYTES } from '../../core/formats/query-file.ts';
import { InputError } from '../../core/input-error.ts';
import { checkSearch, LAST_SEED, parseRange } from '../../core/minecraft/search/search.ts';
import { formatNumber } from '../../core/wording.ts';
import { readAs } from '../engine/files.ts';
import { searchSeeds } from '../engine/seed-search.ts';
import { addRulesOptions, type RulesOptions, rulesOf } from './minecraft-world.ts';
import { onInterrupt, showProgress, wholeNumber } from './terminal.ts';

interface SearchOptions extends RulesOptions {
  query: string;
  from: string;
  to: string;
  limit?: number;
  threads?: number;
}

async function printMatches(_options: SearchOptions, command: Command): Promise<void> {
  const options = command.optsWithGlobals<SearchOptions>();
  const { limit = Number.POSITIVE_INFINITY, threads } = options;
  const range = parseRange(options.from, options.to);
  const query = await readAs(options.query, LARGEST_QUERY_BYTES, decodeQuery);
  const search = checkSearch({ rules: rulesOf(options), query });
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

export function searchCommand(): Command {
  return addRulesOptions(new Command('search').description('print the seeds of a range that match a query, in order'))
    .requiredOption('--query <file>', 'JSON such as {"all": [{"biome": "jungle", "within": 1024}]}')
    .option('--from <seed>', 'the first seed', '1')
    .option('--to <seed>', 'the last seed', String(LAST_SEED))
    .option('--limit <count>', 'stop after this many matches', wholeNumber(1))
    .action(printMatches);
}
