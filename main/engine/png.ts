import { constants, crc32, deflateRawSync, deflateSync } from 'node:zlib';

// A PNG is made in bands. Each is filtered and compressed alone, on any thread, and the pieces join into one stream.

/** Whole rows of a picture, compressed. */
export interface Band {
  deflated: Uint8Array;
  /** Of the filtered rows before compression. */
  byteCount: number;
  adler: number;
}

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const ZLIB_HEADER = Uint8Array.of(0x78, 0x01);
const FINAL_EMPTY_BLOCK = Uint8Array.of(0x03, 0x00);
const [GREY, RGB, INDEXED] = [0, 2, 3];
const UNIT_METRE = Uint8Array.of(1);
const INCHES_PER_METRE = 1 / 0.0254;
const FILTER_SUB = 1;
const FILTER_UP = 2;
const TOP_BITS = 0x808080;
const ADLER_MODULUS = 65_521;
/** More than zlib adds to a band that it only stores, which then comes in one piece. */
const ZLIB_FRAMING_BYTES = 4096;

/** RGB rows, each as its difference from the one above. The first cannot look above, so it looks left. */
function filterRows(rgba: Uint8Array, width: number): Uint8Array {
  const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
  const rows = pixels.length / width;
  // A whole pixel is written at once, and the next overwrites its alpha, so the last needs a byte to spare.
  const filtered = new DataView(new ArrayBuffer(rows * (1 + 3 * width) + 1));
  for (let row = 0, target = 0, source = 0; row < rows; row++) {
    filtered.setUint8(target++, row === 0 ? FILTER_SUB : FILTER_UP);
    const back = row === 0 ? 1 : width;
    for (let column = 0; column < width; column++, source++, target += 3) {
      const pixel = pixels[source];
      const before = source === 0 ? 0 : pixels[source - back];
      // Subtracts each byte from its like, with the top bits kept apart so that none borrows from the next.
      filtered.setInt32(target, ((pixel | TOP_BITS) - (before & ~TOP_BITS)) ^ ((pixel ^ ~before) & TOP_BITS), true);
    }
  }
  return new Uint8Array(filtered.buffer, 0, filtered.byteLength - 1);
}

/** Node has no call for this checksum alone, but a zlib stream ends with it. */
function adler32(bytes: Uint8Array): number {
  const stored = deflateSync(bytes, { level: 0, chunkSize: bytes.length + ZLIB_FRAMING_BYTES });
  return stored.readUInt32BE(stored.length - 4);
}

/** The checksum of what `earlier` covers followed by a band. */
function joinAdler(earlier: number, { adler, byteCount }: Band): number {
  const carried = (earlier & 0xffff) + ADLER_MODULUS - 1;
  const high = ((earlier >>> 16) + (adler >>> 16) + (byteCount % ADLER_MODULUS) * carried) % ADLER_MODULUS;
  return high * 65_536 + ((carried + (adler & 0xffff)) % ADLER_MODULUS);
}

function compress(filtered: Uint8Array): Band {
  // On filtered pictures, run lengths alone compress as well as a full search, several times faster.
  const deflated = deflateRawSync(filtered, { strategy: constants.Z_RLE, finishFlush: constants.Z_SYNC_FLUSH });
  return { deflated, byteCount: filtered.length, adler: adler32(filtered) };
}

export function compressBand(rgba: Uint8Array, width: number): Band {
  return compress(filterRows(rgba, width));
}

/** Rows of 16-bit greys, each byte as its difference from the pixel above, or in the first row from the one to its left. */
export function compressDeepGreyBand(values: Uint16Array, width: number): Band {
  const rows = values.length / width;
  const filtered = new Uint8Array(rows * (1 + 2 * width));
  for (let row = 0, target = 0, source = 0; row < rows; row++) {
    filtered[target++] = row === 0 ? FILTER_SUB : FILTER_UP;
    for (let column = 0; column < width; column++, source++) {
      const before = source === 0 ? 0 : values[source - (row === 0 ? 1 : width)];
      filtered[target++] = (values[source] >> 8) - (before >> 8);
      filtered[target++] = values[source] - before;
    }
  }
  return compress(filtered);
}

/** Rows of 8-bit greys or of indices into a palette. They are already long runs, so they go unfiltered. */
export function compressIndexedBand(indices: Uint8Array, width: number): Band {
  const rows = indices.length / width;
  const filtered = new Uint8Array(rows * (1 + width));
  for (let row = 0; row < rows; row++)
    filtered.set(indices.subarray(row * width, (row + 1) * width), row * (1 + width) + 1);
  return compress(filtered);
}

function bigEndian(value: number): Uint8Array {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...parts: Uint8Array[]): Uint8Array {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([bigEndian(body.length - type.length), body, bigEndian(crc32(body))]);
}

export interface PngOptions {
  /** Colours as 0xRRGGBB. With one, the bands must be indexed. */
  palette?: Int32Array;
  /** The bands are greys of so many bits. */
  greyBits?: 8 | 16;
  dpi?: number;
  /** ASCII text, by its keyword. */
  texts?: Readonly<Record<string, string>>;
}

/** A PNG in pieces, to be written one after another. */
export async function* pngPieces(
  width: number,
  height: number,
  bands: AsyncIterable<Band> | Iterable<Band>,
  { palette, greyBits, dpi, texts = {} }: PngOptions = {},
): AsyncGenerator<Uint8Array> {
  yield SIGNATURE;
  const colorType = palette ? INDEXED : greyBits ? GREY : RGB;
  yield chunk('IHDR', bigEndian(width), bigEndian(height), Uint8Array.of(greyBits ?? 8, colorType, 0, 0, 0));
  if (palette) yield chunk('PLTE', ...Array.from(palette, (color) => bigEndian(color).subarray(1)));
  if (dpi) {
    const perMetre = bigEndian(Math.round(dpi * INCHES_PER_METRE));
    yield chunk('pHYs', perMetre, perMetre, UNIT_METRE);
  }
  for (const [keyword, text] of Object.entries(texts)) yield chunk('tEXt', Buffer.from(`${keyword}\0${text}`));
  yield chunk('IDAT', ZLIB_HEADER);
  let adler = 1;
  for await (const band of bands) {
    adler = joinAdler(adler, band);
    yield chunk('IDAT', band.deflated);
  }
  yield chunk('IDAT', FINAL_EMPTY_BLOCK, bigEndian(adler));
  yield chunk('IEND');
}
