import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createMatcher } from '../../core/minecraft/search/matcher.ts';
import { scratchFolder } from '../scratch.ts';
import { timeCommand } from './command.ts';
import { freshSeeds, medianMs, report } from './yardstick.ts';

const MUSHROOMS = { biome: 'mushroom_fields', within: 512 };
const RARE_PAIR = { all: ['jungle', 'badlands'].map((biome) => ({ biome, within: 1024 })) };
const VILLAGE = { structure: 'village', within: 300 };
const SEEDS = 50_000;

for (const [title, version, query] of [
  ['mushroom_fields within 512', '1.8', MUSHROOMS],
  ['jungle and badlands within 1,024', '1.8', RARE_PAIR],
  ['jungle and badlands within 1,024', '1.16', RARE_PAIR],
  ['a village within 300', '1.8', VILLAGE],
  ['a village within 300', '1.16', VILLAGE],
]) {
  const matches = createMatcher({ rules: { version, worldType: 'default' }, query });
  const ms = await medianMs(freshSeeds(5), (first) => {
    for (let step = 0; step < SEEDS; step++) matches(BigInt(first) + BigInt(step));
  });
  report(`${version}, ${title}`, ms, `${Math.round(SEEDS / ms)},000 seeds a second`);
}

const file = join(scratchFolder(), 'query.json');
writeFileSync(file, JSON.stringify(MUSHROOMS));
for (const count of [100_000, 1_000_000]) {
  const rangeFrom = (first: string) => ['--from', first, '--to', String(Number(first) + count - 1)];
  const runs = freshSeeds(3).map((first) => ['minecraft', 'search', '--query', file, ...rangeFrom(first)]);
  timeCommand(`minecraft search for mushrooms, ${count} seeds, all threads`, runs);
}
