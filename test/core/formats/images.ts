import { crc32, deflateSync } from 'node:zlib';
import { encode } from 'jpeg-js';

/** From 0 to 1, at a place given in shares of the width and the height. */
export type Shade = (x: number, y: number) => number;

const fromMiddle = (x: number, y: number) => Math.hypot(x - 0.5, y - 0.5);
const edge = (distance: number) => Math.min(1, Math.max(0, 0.5 + distance / 0.004));

/** The share of the image that `DISC` and `RING` enclose, and that `HILL` covers. */
export const DISC_SHARE = Math.PI * 0.35 ** 2;
export const HILL: Shade = (x, y) => Math.max(0, 1 - fromMiddle(x, y) / 0.35);
export const DISC: Shade = (x, y) => edge(0.35 - fromMiddle(x, y));
/** A coast in pen on white, which does not quite meet in the east, around a lake. */
export const RING: Shade = (x, y) =>
  x > 0.5 && Math.abs(y - 0.5) < 0.003
    ? 1
    : Math.min(...[0.35, 0.05].map((radius) => edge(Math.abs(fromMiddle(x, y) - radius) - 0.003)));

export function chunk(type: string, contents: Uint8Array) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), contents, Buffer.alloc(4)]);
  bytes.writeUInt32BE(contents.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

const ADAM7 = ['0088', '4088', '0448', '2044', '0224', '1022', '0112'];
const COLOR_TYPES = { grey: 0, colour: 2, palette: 3, 'grey and alpha': 4, 'colour and alpha': 6 };

export interface PngKind {
  type?: keyof typeof COLOR_TYPES;
  depth?: number;
  isInterlaced?: boolean;
  alpha?: Shade;
}

function packBits(samples: number[], depth: number) {
  const bytes = Buffer.alloc(1 + Math.ceil((samples.length * depth) / 8));
  samples.forEach((sample, index) => {
    if (depth === 16) bytes.writeUInt16BE(sample, 1 + 2 * index);
    else bytes[1 + ((index * depth) >> 3)] |= sample << (8 - depth - ((index * depth) & 7));
  });
  return bytes;
}

/** Written from the standard, so that it shares nothing with the decoder. A palette runs from white to black. */
export function pngOf(width: number, height: number, shade: Shade, kind: PngKind = {}) {
  const { type = 'grey', depth = 8, isInterlaced = false, alpha = () => 1 } = kind;
  const greatest = 2 ** depth - 1;
  const samplesAt = (x: number, y: number) => {
    const [grey, opacity] = [shade, alpha].map((at) =>
      Math.round(greatest * at((x + 0.5) / width, (y + 0.5) / height)),
    );
    const color = type === 'palette' ? [greatest - grey] : type.startsWith('grey') ? [grey] : [grey, grey, grey];
    return type.endsWith('alpha') ? [...color, opacity] : color;
  };
  const lines: Buffer[] = [];
  for (const [left, top, across, down] of (isInterlaced ? ADAM7 : ['0011']).map((pass) => [...pass].map(Number))) {
    for (let y = top; y < height && left < width; y += down) {
      const samples: number[] = [];
      for (let x = left; x < width; x += across) samples.push(...samplesAt(x, y));
      lines.push(packBits(samples, depth));
    }
  }
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, COLOR_TYPES[type], 0, 0, Number(isInterlaced)]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const palette = Uint8Array.from({ length: 3 * 2 ** depth }, (_, at) => 255 - (Math.floor(at / 3) * 255) / greatest);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    ...(type === 'palette' ? [chunk('PLTE', palette)] : []),
    chunk('IDAT', deflateSync(Buffer.concat(lines))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** A PNG whose header, with a true checksum, says that it is a square of this side. */
export function claimingSize(png: Buffer, side: number) {
  const header = Buffer.from(png.subarray(16, 29));
  header.writeUInt32BE(side);
  header.writeUInt32BE(side, 4);
  return Buffer.concat([png.subarray(0, 8), chunk('IHDR', header), png.subarray(33)]);
}

export function jpegOf(width: number, height: number, shade: Shade, orientation = 1) {
  const data = Buffer.alloc(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const grey = 255 * shade(((pixel % width) + 0.5) / width, (Math.floor(pixel / width) + 0.5) / height);
    data.fill(Math.round(grey), 4 * pixel, 4 * pixel + 4);
  }
  const plain = encode({ width, height, data }, 60).data;
  const exif = `ffe10022457869660000 4d4d002a00000008 0001 0112000300000001000${orientation}0000 00000000`;
  return Buffer.concat([plain.subarray(0, 2), Buffer.from(exif.replaceAll(' ', ''), 'hex'), plain.subarray(2)]);
}

export function rawOf(width: number, height: number, shade: Shade) {
  const values = Uint16Array.from({ length: width * height }, (_, pixel) =>
    Math.round(65_535 * shade(((pixel % width) + 0.5) / width, (Math.floor(pixel / width) + 0.5) / height)),
  );
  return Buffer.from(values.buffer);
}
