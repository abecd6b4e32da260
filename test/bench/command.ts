import { spawnSync } from 'node:child_process';
import { median, report } from './yardstick.ts';

// A child's own `maxRSS` starts at its parent's, so the peak is read from Linux's account of the process.
const PRINT_MEMORY = `data:text/javascript,import{readFileSync}from'fs';process.platform==='linux'&&process.on('exit',()=>console.error(/VmHWM:\\s*(\\d+)/.exec(readFileSync('/proc/self/status','utf8'))[1]))`;

/** Reports the median time and the greatest memory of whole `terrane` processes, one for each list of arguments. */
export function timeCommand(title: string, runs: string[][]) {
  let mostKilobytes = 0;
  const times = runs.map((words) => {
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, ['--import', PRINT_MEMORY, 'dist/cli.js', ...words], {
      encoding: 'utf8',
    });
    if (status !== 0) throw new Error(stderr);
    mostKilobytes = Math.max(mostKilobytes, Number(stderr.trim().split('\n').at(-1)));
    return performance.now() - start;
  });
  report(title, median(times), `${Math.round(mostKilobytes / 1000)} MB`);
  return median(times);
}
