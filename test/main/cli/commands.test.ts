import { expect, test } from 'vitest';
import { version } from '../../../package.json';
import { scratchShell } from '../terrane.ts';

const { run } = scratchShell();

test('the help lists every command, although none is loaded', () => {
  const listedBy = (line: string) => run(line).stdout.match(/(?<=^ {2})[a-z]+/gm);
  expect(listedBy('--help')).toEqual(['generate', 'simulate', 'edit', 'info', 'export', 'style', 'minecraft', 'help']);
  expect(listedBy('minecraft --help')).toEqual(['map', 'info', 'locate', 'search', 'stack', 'help']);
  expect(run('--version').stdout).toBe(`${version}\n`);
});

test.each([
  ['help export', '--preset'],
  ['--threads 1 simulate --help', '--years'],
  ['minecraft help locate', '--kind'],
])('%s tells of %s', (line, option) => {
  expect(run(line)).toMatchObject({ status: 0, stdout: expect.stringContaining(option) });
});

test("a value may be another command's name", () => {
  expect(run('minecraft info --seed map').stdout).toMatch(/^seed +107868$/m);
});
