import type { Column } from '../../regions/world.ts';
import { type Entry, type Reader, wrongSize } from './archive.ts';

// How a run of numbers becomes an entry's bytes.

export interface ColumnType<Values> {
  new (buffer: ArrayBuffer): Values;
  BYTES_PER_ELEMENT: number;
}

const SIGNED_TYPES = [Int8Array, Int16Array, Int32Array];

/** All first bytes, then all second bytes, and so on. Like bytes then stand together and compress far better. */
export function toPlanes(values: Column | Int16Array): Uint8Array {
  const { length: count, BYTES_PER_ELEMENT: size } = values;
  const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
  return size === 1 ? bytes.slice() : transpose(bytes, count, size);
}

export function fromPlanes<Values>(planes: Uint8Array, Type: ColumnType<Values>): Values {
  const size = Type.BYTES_PER_ELEMENT;
  return new Type((size === 1 ? new Uint8Array(planes) : transpose(planes, size, planes.length / size)).buffer);
}

function transpose(bytes: Uint8Array, rows: number, columns: number): Uint8Array<ArrayBuffer> {
  const turned = new Uint8Array(bytes.length);
  for (let column = 0, target = 0; column < columns; column++) {
    for (let row = 0, source = column; row < rows; row++, source += columns) turned[target++] = bytes[source];
  }
  return turned;
}

/** Ids and differences seldom need all four bytes, and packing the spare ones would take half of a save. */
function narrowed(values: Int32Array): Int8Array | Int16Array | Int32Array {
  let usedBits = 0;
  for (let index = 0; index < values.length; index++) usedBits |= values[index] ^ (values[index] >> 31);
  if (usedBits < 0x80) return new Int8Array(values);
  return usedBits < 0x8000 ? new Int16Array(values) : values;
}

export function packColumn(values: Column): Entry {
  return {
    bytes: toPlanes(values instanceof Int32Array ? narrowed(values) : values),
    // Deflating the measured quantities would save a fifth of the file and take most of the time.
    isDeflated: !(values instanceof Float32Array),
  };
}

/** The entry's size tells how many bytes each of them has. */
export async function readWholeNumbers(read: Reader, name: string, count: number): Promise<Int32Array> {
  const planes = await read(name);
  const Type = SIGNED_TYPES.find(({ BYTES_PER_ELEMENT }) => BYTES_PER_ELEMENT * count === planes.length);
  if (!Type) throw wrongSize(name);
  return new Int32Array(fromPlanes<ArrayLike<number>>(planes, Type));
}

export async function readColumn<Values extends Column>(
  read: Reader,
  name: string,
  Type: ColumnType<Values>,
  count: number,
): Promise<Values> {
  return fromPlanes(await read(name, count * Type.BYTES_PER_ELEMENT), Type);
}
