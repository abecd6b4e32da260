import { mix } from '../geometry/scalar.ts';
import type { JavaRandom } from './java-random.ts';
import type { Field } from './noise.ts';

/** The twelve edges of a cube, and four of them again, in Perlin's order. */
const GRADIENTS = Int8Array.from(
  [
    [1, 1, 0, -1, 1, 0, 1, -1, 0, -1, -1, 0],
    [1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, -1],
    [0, 1, 1, 0, -1, 1, 0, 1, -1, 0, -1, -1],
    [1, 1, 0, 0, -1, 1, -1, 1, 0, 0, -1, -1],
  ].flat(),
);

function fade(share: number): number {
  return share * share * share * (share * (share * 6 - 15) + 10);
}

/** One octave of Perlin's improved noise (2002), seeded as Minecraft seeds it, on the plane where the third axis is 0. */
export function createPerlinPlane(random: JavaRandom): Field {
  const [offsetX, offsetY, offsetZ] = [0, 1, 2].map(() => random.nextDouble() * 256);
  const shuffle = new Uint8Array(256).map((_, index) => index);
  for (let index = 0; index < 256; index++) {
    const other = index + random.nextInt(256 - index);
    [shuffle[index], shuffle[other]] = [shuffle[other], shuffle[index]];
  }
  return (planeX, planeY) => {
    const [x, y, z] = [planeX + offsetX, planeY + offsetY, offsetZ];
    const [cubeX, cubeY, cubeZ] = [Math.floor(x), Math.floor(y), Math.floor(z)];
    const corner = (stepX: number, stepY: number, stepZ: number): number => {
      const hash = shuffle[(shuffle[(shuffle[(cubeX + stepX) & 255] + cubeY + stepY) & 255] + cubeZ + stepZ) & 255];
      const at = 3 * (hash & 15);
      return (
        GRADIENTS[at] * (x - cubeX - stepX) +
        GRADIENTS[at + 1] * (y - cubeY - stepY) +
        GRADIENTS[at + 2] * (z - cubeZ - stepZ)
      );
    };
    const edge = (stepY: number, stepZ: number): number =>
      mix(corner(0, stepY, stepZ), corner(1, stepY, stepZ), fade(x - cubeX));
    const face = (stepZ: number): number => mix(edge(0, stepZ), edge(1, stepZ), fade(y - cubeY));
    return mix(face(0), face(1), fade(z - cubeZ));
  };
}
