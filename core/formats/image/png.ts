import { type DecodedPng, decode } from 'fast-png';
import { unzlibSync, zlibSync } from 'fflate';
import { inflate } from '../inflate.ts';
import { HEIGHTS_KEYWORD } from '../raster/height-sidecar.ts';
import { CLEAR, checkSize, luma, type Pixels, viewOf, WHITE } from './pixels.ts';
import { type Chunk, damaged, frameChunk, readChunks, SIGNATURE_BYTES } from './png-chunks.ts';

/** Both hold the widest heightmap that a usual world exports. Decoding takes about three times the bytes. */
const MOST_PIXELS = 160_000_000;
const MOST_BYTES = 2 * MOST_PIXELS;
/** Where the header's fields lie in the file. */
const AT = { width: 16, height: 20, depth: 24, colorType: 25, interlace: 28, secondChunk: 33 };
/** The decoder is given no others. It would unpack a colour profile, however large, and refuse a flawed one. */
const USED_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'tEXt', 'IDAT', 'IEND'];
const CHANNELS_OF_COLOR_TYPE = [1, 0, 3, 1, 2, 0, 4];
const PALETTE_TYPE = 3;
/** Adam7's passes: the first column and row of each, and its steps across and down. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** Some of the pixels, which are stored as an image of their own. */
interface Pass {
  left: number;
  top: number;
  across: number;
  down: number;
  columns: number;
  rows: number;
  /** Once unpacked, with a filter's byte before each row. */
  byteCount: number;
}

type SampleReader = (x: number, y: number, channel: number) => number;

function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

function passesOf(width: number, height: number, pixelBytes: number, isInterlaced: boolean): Pass[] {
  return (isInterlaced ? ADAM7 : [[0, 0, 1, 1]]).flatMap(([left, top, across, down]) => {
    const [columns, rows] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)];
    const byteCount = rows * (1 + Math.ceil(columns * pixelBytes));
    return columns > 0 && rows > 0 ? [{ left, top, across, down, columns, rows, byteCount }] : [];
  });
}

function packedPixels(chunks: Chunk[]): Uint8Array[] {
  return chunks.filter(({ type }) => type === 'IDAT').map(({ contents }) => contents);
}

/** The decoder would keep all that the pixels unpack to, whatever the header says, and take missing ones for black. */
async function checkPixels(chunks: Chunk[], passes: Pass[]): Promise<void> {
  let missing = passes.reduce((sum, { byteCount }) => sum + byteCount, 0);
  const count = new WritableStream<Uint8Array>({
    write(piece: Uint8Array): void {
      missing -= piece.length;
    },
  });
  await inflate(packedPixels(chunks), 'deflate', missing).pipeTo(count);
  if (missing > 0) throw damaged();
}

function readerOf({ data, width, depth, channels }: DecodedPng): SampleReader {
  if (depth >= 8) return (x, y, channel) => data[(y * width + x) * channels + channel];
  const rowBytes = Math.ceil((width * depth) / 8);
  return (x, y) => (data[y * rowBytes + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & ((1 << depth) - 1);
}

/** fast-png misreads interlaced pixels of less than a byte, so it is given each pass as a plain image of its own. */
function readPasses(bytes: Uint8Array, passes: Pass[], width: number, height: number): SampleReader {
  let rest = unzlibSync(joinBytes(packedPixels(readChunks(bytes))));
  const samples = new Uint8Array(width * height);
  for (const { left, top, across, down, columns, rows, byteCount } of passes) {
    const header = Uint8Array.from(bytes.subarray(0, AT.secondChunk));
    viewOf(header).setUint32(AT.width, columns);
    viewOf(header).setUint32(AT.height, rows);
    header[AT.interlace] = 0;
    const data = frameChunk('IDAT', zlibSync(rest.subarray(0, byteCount), { level: 0 }));
    const read = readerOf(decode(joinBytes([header, data, frameChunk('IEND', new Uint8Array())])));
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++)
        samples[(top + row * down) * width + left + column * across] = read(column, row, 0);
    }
    rest = rest.subarray(byteCount);
  }
  return (x, y) => samples[y * width + x];
}

/** Its facts, and a reader of its samples. */
function decodeSamples(bytes: Uint8Array, passes: Pass[]): [DecodedPng, SampleReader] {
  if (bytes[AT.interlace] === 0 || bytes[AT.depth] >= 8) {
    const png = decode(bytes);
    return [png, readerOf(png)];
  }
  // As one plain row, the file gives its palette and its text without its passes being touched.
  const oneRow = Uint8Array.from(bytes);
  viewOf(oneRow).setUint32(AT.height, 1);
  oneRow[AT.interlace] = 0;
  const png = decode(oneRow);
  return [png, readPasses(bytes, passes, png.width, viewOf(bytes).getUint32(AT.height))];
}

function greyOfPalette({ palette = [] }: DecodedPng, read: SampleReader): Pixels['greyAt'] {
  const greys = palette.map(([red, green, blue, alpha = 255]) =>
    alpha < 128 ? CLEAR : (luma(red, green, blue) * WHITE) / 255,
  );
  return (x, y) => greys[read(x, y, 0)] ?? 0;
}

function greyOfChannels({ channels, depth, transparency }: DecodedPng, read: SampleReader): Pixels['greyAt'] {
  const greatest = (1 << depth) - 1;
  const hasAlpha = channels % 2 === 0;
  return (x, y) => {
    if (hasAlpha && 2 * read(x, y, channels - 1) < greatest) return CLEAR;
    if (transparency?.every((key, channel) => key === read(x, y, channel))) return CLEAR;
    return (channels < 3 ? read(x, y, 0) : luma(read(x, y, 0), read(x, y, 1), read(x, y, 2))) * (WHITE / greatest);
  };
}

export async function decodePng(file: Uint8Array): Promise<Pixels> {
  const chunks = readChunks(file).filter(({ type }) => USED_CHUNKS.includes(type));
  const bytes = joinBytes([file.subarray(0, SIGNATURE_BYTES), ...chunks.map((chunk) => chunk.bytes)]);
  const [width, height] = [AT.width, AT.height].map((at) => viewOf(bytes).getUint32(at));
  const pixelBytes = ((CHANNELS_OF_COLOR_TYPE[bytes[AT.colorType]] ?? 0) * bytes[AT.depth]) / 8;
  checkSize(width, height, Math.min(MOST_PIXELS, MOST_BYTES / pixelBytes));
  const passes = passesOf(width, height, pixelBytes, bytes[AT.interlace] !== 0);
  try {
    await checkPixels(chunks, passes);
    const [png, read] = decodeSamples(bytes, passes);
    const greyAt = (bytes[AT.colorType] === PALETTE_TYPE ? greyOfPalette : greyOfChannels)(png, read);
    return { width, height, greyAt, description: png.text[HEIGHTS_KEYWORD] };
  } catch {
    throw damaged();
  }
}
