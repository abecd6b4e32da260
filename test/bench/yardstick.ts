import { cpus } from 'node:os';
import { Delaunay } from 'd3-delaunay';

export function median(values: number[]) {
  return values.toSorted((first, second) => first - second)[values.length >> 1];
}

async function timeMs(job: () => unknown) {
  const start = performance.now();
  await job();
  return performance.now() - start;
}

/** Runs a job once for each input and gives the median time. */
export async function medianMs<Input>(inputs: Input[], job: (input: Input) => unknown) {
  const times = [];
  for (const input of inputs) times.push(await timeMs(() => job(input)));
  return median(times);
}

const points = new Float64Array(200_000);
for (let index = 0; index < 100_000; index++) {
  points[2 * index] = (index % 422) + Math.random();
  points[2 * index + 1] = Math.floor(index / 422) + Math.random();
}

/** The median time of one triangulation of 100,000 jittered grid points. */
const measureT = () => medianMs(Array(11).fill(points), (input) => new Delaunay(input));
const T = await measureT();

// A shared machine changes pace, and a slow start would flatter every figure.
process.once('beforeExit', async () => console.log(`At the end, T = ${(await measureT()).toFixed(1)} ms`));

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}; T = ${T.toFixed(1)} ms`);

export function report(title: string, ms: number, note = '') {
  console.log(`${title.padEnd(52)}${ms.toFixed(1).padStart(9)} ms${(ms / T).toFixed(2).padStart(8)} T  ${note}`);
}

/** Seeds that nothing was tuned to. */
export function freshSeeds(count: number) {
  return Array.from({ length: count }, () => String(Math.floor(Math.random() * 1e9)));
}
