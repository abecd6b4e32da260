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
/** Four foreseen states lie between. */
const LAYER_SEED = 5;
/** The seed mixed with 0. Every cell's first mix only adds its x to this. */
const STIRRED_SEED = 6;
const registers = new BigInt64Array(7);
const halves = new Int32Array(registers.buffer);

function mix(state: bigint, value: bigint): bigint {
  return BigInt.asIntN(64, state * (state * MULTIPLIER + INCREMENT) + value);
}

function mixThrice(state: bigint, value: bigint): bigint {
  return mix(mix(mix(state, value), value), value);
}

/** Holds one number of 64 bits, so that hot code can read it without making a BigInt. */
export type Wide = BigInt64Array;

export function stirSalt(salt: number): Wide {
  return BigInt64Array.of(mixThrice(BigInt(salt), BigInt(salt)));
}

/** Something costly that follows from the world's seed, made again only when that has changed. */
export function perSeed<Made>(worldSeed: Wide, make: (seed: bigint) => Made): () => Made {
  let latest: { seed: bigint; made: Made } | undefined;
  return () => {
    if (latest?.seed !== worldSeed[0]) latest = { seed: worldSeed[0], made: make(worldSeed[0]) };
    return latest.made;
  };
}

/** Sets the seed that the draws after it come from. */
export function useSeed(seed: bigint): void {
  registers[LAYER_SEED] = seed;
  registers[STIRRED_SEED] = BigInt.asIntN(64, seed * (seed * MULTIPLIER + INCREMENT));
}

// The functions below spell `mix` out. Wherever V8 failed to inline a call to it, each draw would allocate.

/** Uses a layer's own seed: the world's, with the layer's stirred salt mixed in three times. */
export const useLayer = (worldSeed: Wide, salt: Wide): void => {
  let seed = worldSeed[0];
  seed = BigInt.asIntN(64, seed * (seed * MULTIPLIER + INCREMENT) + salt[0]);
  seed = BigInt.asIntN(64, seed * (seed * MULTIPLIER + INCREMENT) + salt[0]);
  seed = BigInt.asIntN(64, seed * (seed * MULTIPLIER + INCREMENT) + salt[0]);
  registers[LAYER_SEED] = seed;
  registers[STIRRED_SEED] = BigInt.asIntN(64, seed * (seed * MULTIPLIER + INCREMENT));
};

/** Starts the draws of one cell, by mixing in x, z, x, z. */
export const startAt = (x: number, z: number): void => {
  const wideX = BigInt(x | 0);
  const wideZ = BigInt(z | 0);
  let state = BigInt.asIntN(64, registers[STIRRED_SEED] + wideX);
  state = BigInt.asIntN(64, state * (state * MULTIPLIER + INCREMENT) + wideZ);
  state = BigInt.asIntN(64, state * (state * MULTIPLIER + INCREMENT) + wideX);
  registers[STATE] = BigInt.asIntN(64, state * (state * MULTIPLIER + INCREMENT) + wideZ);
};

export const startInSpace = (x: number, y: number, z: number): void => {
  const wideX = BigInt(x | 0);
  const wideY = BigInt(y | 0);
  const wideZ = BigInt(z | 0);
  let state = BigInt.asIntN(64, registers[STIRRED_SEED] + wideX);
  state = BigInt.asIntN(64, state * (state * MULTIPLIER + INCREMENT) + wideY);
  state = BigInt.asIntN(64, state * (state * MULTIPLIER + INCREMENT) + wideZ);
  state = BigInt.asIntN(64, state * (state * MULTIPLIER + INCREMENT) + wideX);
  state = BigInt.asIntN(64, state * (state * MULTIPLIER + INCREMENT) + wideY);
  registers[STATE] = BigInt.asIntN(64, state * (state * MULTIPLIER + INCREMENT) + wideZ);
};

const advance = (): void => {
  const state = registers[STATE];
  registers[STATE] = BigInt.asIntN(64, state * (state * MULTIPLIER + INCREMENT) + registers[LAYER_SEED]);
};

/** A state's top 40 bits, modulo a bound. They fit a double exactly. */
const reduce = (register: number, bound: number): number => {
  const top = halves[2 * register + 1] * 256 + (halves[2 * register] >>> 24);
  return (top - Math.floor(top / bound) * bound) | 0;
};

/** A whole number from 0 up to `bound`. */
export const draw = (bound: number): number => {
  const result = reduce(STATE, bound);
  advance();
  return result;
};

/** Works out the four states after the present one, for a rule that would else branch on how many draws it makes. */
export const foresee = (): void => {
  const seed = registers[LAYER_SEED];
  let state = registers[STATE];
  state = BigInt.asIntN(64, state * (state * MULTIPLIER + INCREMENT) + seed);
  registers[STATE + 1] = state;
  state = BigInt.asIntN(64, state * (state * MULTIPLIER + INCREMENT) + seed);
  registers[STATE + 2] = state;
  state = BigInt.asIntN(64, state * (state * MULTIPLIER + INCREMENT) + seed);
  registers[STATE + 3] = state;
  registers[STATE + 4] = BigInt.asIntN(64, state * (state * MULTIPLIER + INCREMENT) + seed);
};

/** What `draw` would give after so many other draws. Any but the first must have been foreseen. */
export const drawAfter = (earlier: number, bound: number): number => reduce(STATE + earlier, bound);

/** The same for a bound of 2 or 4, which needs no division. */
export const drawBitsAfter = (earlier: number, bound: number): number =>
  (halves[2 * (STATE + earlier)] >> 24) & (bound - 1);

/** 1 if `draw(3)` is 0, and else 0. Both 256 and 65,536 leave 1 when divided by 3, so the state's pieces can just be added. */
export const drawsZeroOfThree = (): number => {
  const sum = ((halves[1] >> 16) + 3 * 32_768 + (halves[1] & 0xffff) + (halves[0] >>> 24)) | 0;
  advance();
  // Times the inverse of 3, a multiple of 3 stays small, and any other number passes 2³⁰.
  return ((Math.imul(sum, 0xaaaaaaab) >>> 30) - 1) >>> 31;
};

/** `draw(1024)`, which needs no division. */
export const drawTenBits = (): number => {
  const bits = ((halves[1] & 3) << 8) | (halves[0] >>> 24);
  advance();
  return bits;
};

// Draws from 2 or 4 choices use only bits 24 and 25 of the state, and so only the low half of the arithmetic.

export const lowSeed = (): number => halves[2 * LAYER_SEED];

export const mixLow = (state: number, value: number): number =>
  (Math.imul(state, (Math.imul(state, LOW_MULTIPLIER) + LOW_INCREMENT) | 0) + value) | 0;

export const lowStateAt = (seed: number, x: number, z: number): number =>
  mixLow(mixLow(mixLow(mixLow(seed, x), z), x), z);
