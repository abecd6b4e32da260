import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readJson } from '../../core/layers/reference.ts';
import { scratchShell } from '../terrane.ts';

const { folder, run } = scratchShell();
const [{ query, seeds }] = readJson('test/fixtures/minecraft/searches.json').searches;
writeFileSync(join(folder, 'query.json'), JSON.stringify(query));
writeFileSync(join(folder, 'mansion.json'), '{"structure": "mansion", "within": 500}');
writeFileSync(join(folder, 'always.json'), '{"not": {"structure": "mansion", "within": 500}}');

const search = (words: string) => run(`minecraft search --mc 1.8.9 ${words}`);
const linesOf = (words: string) => search(words).stdout.trim().split('\n');

test('prints the matches in order, however the range and the threads are split', () => {
  expect(search('--query query.json --from -1500 --to 1499')).toEqual({
    status: 0,
    stdout: `${seeds.join('\n')}\n`,
    stderr: '',
  });
  expect(
    ['--from=-1500 --to 16', '--from 17 --to 1499 --threads 1'].flatMap((range) =>
      linesOf(`--query query.json ${range}`),
    ),
  ).toEqual(seeds);
});

test('stops at its limit, and at the last seed that there is', () => {
  expect(linesOf('--query query.json --limit 2')).toEqual(['16', '74']);
  expect(linesOf('--query always.json --from 9223372036854775806')).toEqual([
    '9223372036854775806',
    '9223372036854775807',
  ]);
});

test.each([
  ['--query mansion.json', '1.8 has no mansion'],
  ['--query missing.json', 'no such file'],
  ['--query query.json --from 5 --to 4', 'greater than'],
])('refuses %s', (words, reason) => {
  expect(search(words)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(reason) });
});
