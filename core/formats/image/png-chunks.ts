import { gzipSync } from 'fflate';
import { InputError } from '../../input-error.ts';
import { viewOf } from './pixels.ts';

export const SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;

export interface Chunk {
  type: string;
  contents: Uint8Array;
  /** With its frame. */
  bytes: Uint8Array;
}

export function damaged(): InputError {
  return new InputError('The PNG is damaged.');
}

/** A gzip ends with the CRC that a PNG uses, and then a length. */
function crcOf(bytes: Uint8Array): number {
  const packed = gzipSync(bytes, { level: 0 });
  return viewOf(packed).getUint32(packed.length - 8, true);
}

/** Refuses a file that stops before its last chunk, or fails a checksum. The pixels' own is checked as they are unpacked. */
export function readChunks(file: Uint8Array): Chunk[] {
  const chunks: Chunk[] = [];
  for (let at = SIGNATURE_BYTES; at + FRAME_BYTES <= file.length;) {
    const length = FRAME_BYTES + viewOf(file).getUint32(at);
    if (at + length > file.length) break;
    const bytes = file.subarray(at, at + length);
    const type = String.fromCharCode(...bytes.subarray(4, 8));
    if (type !== 'IDAT' && crcOf(bytes.subarray(4, -4)) !== viewOf(bytes).getUint32(length - 4)) throw damaged();
    if ((type === 'IHDR') !== (chunks.length === 0)) throw damaged();
    chunks.push({ type, contents: bytes.subarray(8, -4), bytes });
    if (type === 'IEND') return chunks;
    at += length;
  }
  throw new InputError('The PNG is cut short.');
}

/** With no checksum, which the decoder is not asked to check. */
export function frameChunk(type: string, contents: Uint8Array): Uint8Array {
  const chunk = new Uint8Array(FRAME_BYTES + contents.length);
  viewOf(chunk).setUint32(0, contents.length);
  chunk.set(new TextEncoder().encode(type), 4);
  chunk.set(contents, 8);
  return chunk;
}
