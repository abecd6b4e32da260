// The drawings of plants. Each stands on the origin, is about one unit wide, and has y downward.

/** A plant is an outline, which is filled and stroked, and some open lines. */
export interface Plant {
  crown?: number[];
  lines: number[][];
}

const CROWN = Array.from({ length: 16 }, (_, step) => {
  const angle = (2 * Math.PI * step) / 15;
  const radius = step % 3 === 0 ? 0.39 : 0.5;
  return [radius * Math.sin(angle), -0.66 + 0.92 * radius * Math.cos(angle)];
}).flat();

export const PLANTS = {
  broadleaf: {
    crown: CROWN,
    lines: [
      [0, -0.3, 0, 0.04],
      [0.26, -0.68, 0.2, -0.5, 0.06, -0.44],
    ],
  },
  conifer: {
    crown: [0, -1.3, 0.24, -0.76, 0.14, -0.76, 0.4, -0.22, -0.4, -0.22, -0.14, -0.76, -0.24, -0.76, 0, -1.3],
    lines: [[0, -0.22, 0, 0.04]],
  },
  palm: {
    crown: [
      0, -0.72, -0.28, -0.76, -0.52, -0.5, -0.46, -0.88, -0.2, -0.96, -0.3, -1.16, 0, -1.02, 0.3, -1.16, 0.2, -0.96,
      0.46, -0.88, 0.52, -0.5, 0.28, -0.76, 0, -0.72,
    ],
    lines: [[0, -0.72, 0.06, -0.35, 0, 0.04]],
  },
  marsh: {
    lines: [
      [-0.6, 0, 0.6, 0],
      [-0.3, 0.22, 0.35, 0.22],
      [0, -0.1, 0, -0.6],
      [-0.18, -0.1, -0.34, -0.46],
      [0.18, -0.1, 0.34, -0.46],
    ],
  },
  dune: {
    lines: [
      [-1, 0, -0.5, -0.12, -0.05, -0.36, 0.3, -0.14, 0.9, 0],
      [-0.05, -0.36, -0.02, -0.12, -0.2, 0.08],
    ],
  },
  grass: {
    lines: [
      [0, 0, 0, -0.36],
      [-0.16, 0, -0.28, -0.26],
      [0.16, 0, 0.28, -0.26],
    ],
  },
} satisfies Record<string, Plant>;
