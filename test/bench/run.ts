import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'vite';

// Runs the named benchmarks as bundles, as the product is. Between separate modules V8 reads every imported constant
// afresh, which would slow the layers badly.

const names =
  process.argv.length > 2
    ? process.argv.slice(2)
    : ['generation', 'history', 'editing', 'layers', 'search', 'features'];
const outDir = 'node_modules/.cache/bench';

for (const name of names) {
  await build({
    configFile: false,
    logLevel: 'warn',
    build: { ssr: `test/bench/${name}.ts`, outDir, rolldownOptions: { output: { topLevelVar: false } } },
  });
  execFileSync(process.execPath, [join(outDir, `${name}.js`)], { stdio: 'inherit' });
}
