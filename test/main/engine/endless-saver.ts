import { readFileSync, writeSync } from 'node:fs';
import { writeWithBackup } from '../../../main/engine/backups.ts';

// Saves some files over one path in turn until it is killed, and prints "(" as each save starts and ")" as it ends.

const [path, ...sources] = process.argv.slice(2);
const worlds = sources.map((source) => readFileSync(source));
for (let count = 0; ; count++) {
  writeSync(1, '(');
  await writeWithBackup(path, worlds[count % worlds.length]);
  writeSync(1, ')');
}
