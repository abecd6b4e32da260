import { convertIndexedToRgb, type DecodedPng } from 'fast-png';

export function shareOf(
  { data, channels, width, height }: DecodedPng,
  test: (red: number, green: number, blue: number) => boolean,
) {
  let count = 0;
  for (let at = 0; at < data.length; at += channels) if (test(data[at], data[at + 1], data[at + 2])) count++;
  return count / (width * height);
}

/** The share of pixels that plainly differ between two pictures of one size. */
export function differingShare(first: DecodedPng, other: DecodedPng) {
  const second = other.palette ? { ...other, data: convertIndexedToRgb(other), channels: 3 } : other;
  if (first.width !== second.width || first.height !== second.height) return 1;
  let count = 0;
  for (let pixel = 0; pixel < first.width * first.height; pixel++) {
    const differs = (channel: number) =>
      Math.abs(first.data[pixel * first.channels + channel] - second.data[pixel * second.channels + channel]) > 8;
    if (differs(0) || differs(1) || differs(2)) count++;
  }
  return count / (first.width * first.height);
}
