const MULTIPLIER = 0x5deece66dn;

/** The sequence of `java.util.Random`. */
export class JavaRandom {
  private state: bigint;

  constructor(seed: bigint) {
    this.state = BigInt.asUintN(48, seed ^ MULTIPLIER);
  }

  /** A whole number from 0 up to `bound`. */
  nextInt(bound: number): number {
    if ((bound & -bound) === bound) return Math.floor((bound * this.next(31)) / 0x80000000);
    for (;;) {
      const bits = this.next(31);
      // Draws from the last, incomplete run of the bound would favour low numbers.
      if (bits - (bits % bound) + bound <= 0x80000000) return bits % bound;
    }
  }

  nextDouble(): number {
    return (this.next(26) * 0x8000000 + this.next(27)) / 0x20000000000000;
  }

  private next(bits: number): number {
    this.state = BigInt.asUintN(48, this.state * MULTIPLIER + 11n);
    return Number(this.state >> BigInt(48 - bits));
  }
}
