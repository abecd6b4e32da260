import { InputError } from '../input-error.ts';
import { formatNumber } from '../wording.ts';

// The NBT library believes the lengths in a file: a negative one sends it round for ever, and a huge one takes all the
// memory. This walk takes none, and sees every length first.

/** The game's own limit. */
const DEEPEST_TAG = 512;
/** Several times the registries of a heavily modded server. */
const MOST_VALUES = 10_000_000;

const [END, STRING, LIST, COMPOUND] = [0, 8, 9, 10];
/** The bytes of each type of number, and of each item in each type of array. */
const NUMBER_BYTES: Readonly<Record<number, number>> = { 1: 1, 2: 2, 3: 4, 4: 8, 5: 4, 6: 8 };
const ITEM_BYTES: Readonly<Record<number, number>> = { 7: 1, 11: 4, 12: 8 };

class Walk {
  private at: number = 0;
  private valueCount: number = 0;

  constructor(private readonly view: DataView) {}

  /** False at the mark that ends a compound. */
  skipNamed(depth: number): boolean {
    const type = this.view.getUint8(this.pass(1));
    if (type === END) return false;
    this.skipString();
    this.skipValue(type, depth);
    return true;
  }

  private skipValue(type: number, depth: number): void {
    if (depth > DEEPEST_TAG) throw new InputError(`Its tags nest more than ${DEEPEST_TAG} deep.`);
    this.count(1);
    if (type in NUMBER_BYTES) this.pass(NUMBER_BYTES[type]);
    else if (type in ITEM_BYTES) this.skipArray(ITEM_BYTES[type]);
    else if (type === STRING) this.skipString();
    else if (type === LIST) this.skipList(depth + 1);
    else if (type === COMPOUND) while (this.skipNamed(depth + 1));
    else throw new RangeError('No tag has this type.');
  }

  private skipString(): void {
    this.pass(this.view.getUint16(this.pass(2)));
  }

  private skipArray(itemBytes: number): void {
    const length = this.view.getUint32(this.pass(4));
    this.pass(length * itemBytes);
    // Bytes are copied all at once, and wider items one by one.
    if (itemBytes > 1) this.count(length);
  }

  private skipList(depth: number): void {
    const type = this.view.getUint8(this.pass(1));
    for (let left = this.view.getInt32(this.pass(4)); left > 0; left--) this.skipValue(type, depth);
  }

  /** Steps over some bytes, and gives the place of the first. */
  private pass(byteCount: number): number {
    this.at += byteCount;
    if (this.at > this.view.byteLength) throw new RangeError('A tag runs past the end.');
    return this.at - byteCount;
  }

  private count(values: number): void {
    this.valueCount += values;
    if (this.valueCount > MOST_VALUES) throw new InputError(`It holds more than ${formatNumber(MOST_VALUES)} values.`);
  }
}

/** Throws an `InputError` for data past a limit, and a `RangeError` for any that is not whole, big-endian NBT. */
export function checkNbt(data: ArrayBufferView): void {
  new Walk(new DataView(data.buffer, data.byteOffset, data.byteLength)).skipNamed(0);
}
