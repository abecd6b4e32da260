// A second, slow statement of the dice and the zoom: one cell at a time, in whole values and BigInts.
// The zoom takes its parent as a function of x and z.

type Values = (x: number, z: number) => number;

const mix = (state: bigint, value: bigint) =>
  BigInt.asIntN(64, state * (state * 6364136223846793005n + 1442695040888963407n) + value);

export function diceOf(worldSeed: bigint, salt: number) {
  const base = [0, 0, 0].reduce((state) => mix(state, BigInt(salt)), BigInt(salt));
  const seed = [0, 0, 0].reduce((state) => mix(state, base), worldSeed);
  return (x: number, z: number) => {
    let state = [x, z, x, z].reduce((sum, value) => mix(sum, BigInt(value)), seed);
    return (bound: number) => {
      const result = (((state >> 24n) % BigInt(bound)) + BigInt(bound)) % BigInt(bound);
      state = mix(state, seed);
      return Number(result);
    };
  };
}

type Dice = ReturnType<typeof diceOf>;

export function plainZoom(parent: Values, dice: Dice): Values {
  return (x, z) => {
    const square = [0, 1, 2, 3].map((corner) => parent((x >> 1) + (corner & 1), (z >> 1) + (corner >> 1)));
    const draw = dice(x & ~1, z & ~1);
    const southWest = square[2 * draw(2)];
    const northEast = square[draw(2)];
    const counts = square.map((value) => square.filter((other) => other === value).length);
    const winners = new Set(square.filter((_, corner) => counts[corner] === Math.max(...counts)));
    return [square[0], northEast, southWest, winners.size === 1 ? [...winners][0] : square[draw(4)]][
      (x & 1) + 2 * (z & 1)
    ];
  };
}
