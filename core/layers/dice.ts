// The layers' generator: a 64-bit state that is stirred with a seed, a salt and a position. V8 compiles BigInt
// arithmetic to plain instructions if it runs from a BigInt64Array to a BigInt64Array, so no BigInt leaves the hot
// functions, and results are read through an Int32Array over the same memory.
//
// Here and in the rules, the smallest helpers are constants: V8 checks a declared function's binding at every call.

const MULTIPLIER = 6364136223846793005n;
const INCREMENT = 1442695040888963407n;
const LOW_MULTIPLIER = 0x4c957f2d;
const LOW_INCREMENT = 0xf767814f | 0;

const STATE = 0;
const LAYER_SEED = 1;
const registers = new BigInt64Array(2);
const halves = new Int32Array(registers.buffer);

const mix = (state: bigint, value: bigint): bigint => {
  return BigInt.asIntN(64, state * BigInt.asIntN(64, state * MULTIPLIER + INCREMENT) + value);
};

function mixThrice(state: bigint, value: bigint): bigint {
  return mix(mix(mix(state, value), value), value);
}

export function layerSeed(worldSeed: bigint, salt: number): bigint {
  return mixThrice(worldSeed, mixThrice(BigInt(salt), BigInt(salt)));
}

/** Sets the seed that the draws after it come from. */
export function useSeed(seed: bigint): void {
  registers[LAYER_SEED] = seed;
}

/** Starts the draws of one cell. */
export const startAt = (x: number, z: number): void => {
  const wideX = BigInt(x | 0);
  const wideZ = BigInt(z | 0);
  registers[STATE] = mix(mix(mix(mix(registers[LAYER_SEED], wideX), wideZ), wideX), wideZ);
};

export const startInSpace = (x: number, y: number, z: number): void => {
  const wideX = BigInt(x | 0);
  const wideY = BigInt(y | 0);
  const wideZ = BigInt(z | 0);
  registers[STATE] = mix(mix(mix(mix(mix(mix(registers[LAYER_SEED], wideX), wideY), wideZ), wideX), wideY), wideZ);
};

const advance = (): void => {
  registers[STATE] = mix(registers[STATE], registers[LAYER_SEED]);
};

/** A whole number from 0 up to `bound`: the state's top 40 bits, modulo a bound below 2²³. */
export const draw = (bound: number): number => {
  const rest = (((((halves[1] % bound) | 0) << 8) + (halves[0] >>> 24)) % bound) | 0;
  advance();
  return (rest + (bound & (rest >> 31))) | 0;
};

/** `draw(1024)`, which needs no division. */
export const drawTenBits = (): number => {
  const bits = ((halves[1] & 3) << 8) | (halves[0] >>> 24);
  advance();
  return bits;
};

// Draws from 2 or 4 choices use only bits 24 and 25 of the state, and so only the low half of the arithmetic.

export const lowSeed = (): number => {
  return halves[2 * LAYER_SEED];
};

export const mixLow = (state: number, value: number): number => {
  return (Math.imul(state, (Math.imul(state, LOW_MULTIPLIER) + LOW_INCREMENT) | 0) + value) | 0;
};

export const lowStateAt = (seed: number, x: number, z: number): number => {
  return mixLow(mixLow(mixLow(mixLow(seed, x), z), x), z);
};
