/** What `inflate` fails with, as soon as it has unpacked more than it may. */
export class TooLarge extends Error {}

/** Unlike the zip library, the platform verifies a stream's checksum, and can be stopped part of the way. */
export function inflate(
  pieces: Uint8Array[],
  format: 'gzip' | 'deflate',
  mostBytes: number,
): ReadableStream<Uint8Array> {
  let byteCount = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece: Uint8Array, next: TransformStreamDefaultController): void {
      byteCount += piece.length;
      if (byteCount > mostBytes) throw new TooLarge();
      next.enqueue(piece);
    },
  });
  const packed = new Blob(pieces as Uint8Array<ArrayBuffer>[]).stream();
  return packed.pipeThrough(new DecompressionStream(format)).pipeThrough(limit);
}
