import { createCanvas, Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { cssColor, mixColors } from '../../../core/cartography/color.ts';
import { BIOME_COLORS } from '../../../core/formats/biome-colors.ts';
import { RELIEFS } from '../../../core/formats/tiles/tile-ground.ts';
import type { LinkKind } from '../../../core/formats/tiles/tile-links.ts';
import { sideCount } from '../../../core/formats/tiles/tile-steps.ts';
import { type Motif, type SymbolName, TILE_GAP, type Tileset } from '../../../core/formats/tiles/tileset.ts';
import type { Point } from '../../../core/geometry/plane.ts';
import { BIOMES, type BiomeId } from '../../../core/regions/biome-table.ts';

// Shapes are SVG paths in pixels, around the middle of a tile or the foot of a plant.

type Pen = SKRSContext2D;

/** A small thing that is scattered over a biome: a filled shape, strokes, or both. */
interface Sprig {
  fill?: string;
  stroke: string;
}

const [BLACK, WHITE] = [0x14202a, 0xffffff];
const INK = '#33291f';
const PLASTER = '#f7efdc';
const ROOF = '#bf4f38';

const WAVE: Sprig = { stroke: 'M-6 0q3 -3 6 0t6 0' };
const GRASS: Sprig = { stroke: 'M0 2v-5M-2 2l-2 -4M2 2l2 -4' };
const DUNE: Sprig = { stroke: 'M-7 1q6 -6 10 -2t4 2' };
const STONES: Sprig = { fill: 'M-4 2l1 -4l4 -1l2 5z', stroke: 'M5 2h2' };
const REEDS: Sprig = { stroke: 'M-6 2h12M0 2v-7M-3 2l-1 -5M3 2l1 -5' };
const BUSH: Sprig = { fill: 'M-5 2a3 3 0 0 1 2 -5a3.4 3.4 0 0 1 6 0a3 3 0 0 1 2 5z', stroke: '' };
const FIR: Sprig = { fill: 'M0 -9l3.6 6h-1.6l3.4 6h-10.8l3.4 -6h-1.6z', stroke: 'M0 3v3' };
const OAK: Sprig = { fill: 'M-3 2a3.6 3.6 0 0 1 -1 -7a4.2 4.2 0 0 1 8 0a3.6 3.6 0 0 1 -1 7z', stroke: 'M0 2v4' };
const ACACIA: Sprig = { fill: 'M-7 -2q7 -7 14 0z', stroke: 'M0 5v-4l-3 -3M0 1l3 -3' };
const PALM: Sprig = {
  fill: 'M0 -4q-5 -1 -7 3q0 -6 6 -5q-1 -3 -4 -3q4 -2 5 2q1 -4 5 -2q-3 0 -4 3q6 -1 6 5q-2 -4 -7 -3z',
  stroke: 'M0 -4q1 5 -1 10',
};

const SPRIGS: Readonly<Record<BiomeId, Sprig>> = {
  trench: WAVE,
  'deep-sea': WAVE,
  'open-sea': WAVE,
  shelf: WAVE,
  lake: WAVE,
  'salt-lake': WAVE,
  shore: { stroke: 'M-4 0h.5M1 -2h.5M3 2h.5' },
  glacier: { stroke: 'M-6 1l4 -2l3 2l5 -2' },
  rock: STONES,
  tundra: { stroke: 'M-5 1h4M2 1h3M-1 -2h3' },
  'alpine-meadow': GRASS,
  taiga: FIR,
  'cold-desert': STONES,
  steppe: GRASS,
  prairie: GRASS,
  'broadleaf-forest': OAK,
  'temperate-rain-forest': FIR,
  shrubland: BUSH,
  desert: DUNE,
  savanna: ACACIA,
  'monsoon-forest': OAK,
  'rain-forest': PALM,
  marsh: REEDS,
  mangrove: { fill: BUSH.fill, stroke: 'M-4 6l2 -4M0 6v-4M4 6l-2 -4' },
};

/** Where sprigs stand, as x and y, from back to front. All are inside a hex. */
const THICK_SPOTS = [
  [-8, -14],
  [9, -15],
  [-18, -1],
  [0, 0],
  [18, -2],
  [-9, 14],
  [9, 15],
];
const THIN_SPOTS = [
  [-8, -13],
  [14, -2],
  [-7, 14],
];
const FOOT_SPOTS = [
  [-10, 18],
  [9, 19],
];

/** Each landform from back to front: its whole shape, the side in shadow, and any snow. */
const LANDFORMS: Readonly<Record<(typeof RELIEFS)[number], { shape: string; shade: string; snow?: string }[]>> = {
  flat: [],
  hills: [
    { shape: 'M-5 -3q13 -24 27 0', shade: 'M9 -15q7 1 13 12h-9q1 -7 -4 -12z' },
    { shape: 'M-23 8q15 -27 31 0', shade: 'M-7 -5.5q8 1 15 13.5h-10q1 -8 -5 -13.5z' },
  ],
  mountains: [
    { shape: 'M0 6l12 -21l13 21', shade: 'M12 -15l13 21h-10l-3 -9z' },
    {
      shape: 'M-24 11l18 -33l20 33',
      shade: 'M-6 -22l20 33h-15l-5 -13l2 -7z',
      snow: 'M-6 -22l6.6 11l-4 -1l-2.6 4l-2.5 -4l-3.5 1z',
    },
  ],
};

/** Strokes from the bottom up, as colour and width. */
const LINK_STYLES: Readonly<Record<LinkKind, { strokes: [string, number][]; dashes: number[] }>> = {
  river: {
    strokes: [
      ['#2f6ea3', 8],
      ['#74b9e8', 5.8],
    ],
    dashes: [],
  },
  lane: { strokes: [['#ffffff8c', 1.6]], dashes: [4, 5] },
  road: {
    strokes: [
      ['#6b4a2b', 3.8],
      ['#ecd3a0', 1.8],
    ],
    dashes: [],
  },
};

const KEEP = 'M-11 9v-15h6v6h10v-6h6v15z';
const KEEP_ROOFS = 'M-12.5 -6l4.5 -7l4.5 7zM3.5 -6l4.5 -7l4.5 7z';
const GATE = 'M-2 9v-4a2 2 0 0 1 4 0v4z';

/** Each is filled shapes with an ink line, from back to front. */
const SYMBOL_ART: Readonly<Record<SymbolName, [path: string, color: string][]>> = {
  village: [
    ['M-4.5 5v-6h9v6z', PLASTER],
    ['M-6 -1l6 -6l6 6z', ROOF],
  ],
  town: [
    ['M0 6v-11h8v11z', PLASTER],
    ['M-1.5 -5l5.5 -7l5.5 7z', ROOF],
    ['M-9 7v-6h11v6z', PLASTER],
    ['M-10.5 1l7 -6l7 6z', ROOF],
  ],
  city: [
    [KEEP, PLASTER],
    [KEEP_ROOFS, ROOF],
    [GATE, INK],
  ],
  capital: [
    ['M0 -11v-11l9 3l-9 3', '#f2c230'],
    ['M-4 1v-12h8v12z', PLASTER],
    [KEEP, PLASTER],
    [KEEP_ROOFS, '#f2c230'],
    [GATE, INK],
  ],
  ruin: [['M-8 6v-12l3 2l1 5l3 -1v3h4v-5l4 -2v10z', '#c9c2b4']],
  bridge: [['M-7 4v-5q7 -5 14 0v5h-3.5a3.5 3.5 0 0 0 -7 0z', '#ddd5c4']],
  pass: [['M-8 -5q5 5 0 10q9 -5 0 -10zM8 -5q-5 5 0 10q-9 -5 0 -10z', PLASTER]],
  lighthouse: [
    ['M-3.5 7l1.5 -11h4l1.5 11z', PLASTER],
    ['M-2.5 -4v-3l2.5 -2.5l2.5 2.5v3z', '#f2c230'],
  ],
  fort: [['M-4 7v-8l-2 -2v-4h3v2h1.5v-2h3v2h1.5v-2h3v4l-2 2v8z', '#b9b4ab']],
  cave: [
    ['M-8 5q1 -11 8 -11t8 11z', '#a59a8a'],
    ['M-3.5 5q0 -6 3.5 -6t3.5 6z', INK],
  ],
  temple: [
    ['M-9 6v-4h3v-4h3v-4h6v4h3v4h3v4z', '#e3cf9a'],
    ['M-1.5 6v-4h3v4z', INK],
  ],
  monument: [['M-8 6v-2h2v-6h-2l8 -5l8 5h-2v6h2v2zM-3.5 4h2v-6h-2zM1.5 4h2v-6h-2z', '#8fd3c7']],
};

function fill(pen: Pen, path: string, color: string): void {
  pen.fillStyle = color;
  pen.fill(new Path2D(path));
}

function stroke(pen: Pen, path: string, color: string, width: number): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke(new Path2D(path));
}

function outlineOf({ shape, tileWidth, tileHeight }: Tileset): string {
  const [x, y] = [tileWidth / 2, tileHeight / 2];
  return shape === 'square'
    ? `M${-x} ${-y}H${x}V${y}H${-x}z`
    : `M${-x} 0L${-x / 2} ${-y}H${x / 2}L${x} 0L${x / 2} ${y}H${-x / 2}z`;
}

function drawSprigs(pen: Pen, sprig: Sprig, spots: number[][], ground: number): void {
  const line = cssColor(sprig === WAVE ? mixColors(ground, WHITE, 0.16) : mixColors(ground, BLACK, 0.38));
  for (const [x, y] of spots) {
    pen.translate(x, y);
    stroke(pen, sprig.stroke, line, 1.2);
    if (sprig.fill) {
      fill(pen, sprig.fill, cssColor(mixColors(ground, BLACK, 0.2)));
      stroke(pen, sprig.fill, line, 0.9);
    }
    pen.translate(-x, -y);
  }
}

function drawTerrain(pen: Pen, tileset: Tileset, biome: number, relief: number): void {
  const { id, tract } = BIOMES[biome];
  const ground = BIOME_COLORS[id];
  fill(pen, outlineOf(tileset), cssColor(ground));
  // The line shows the grid, and covers the seam that two smoothed edges would leave.
  stroke(pen, outlineOf(tileset), cssColor(mixColors(ground, BLACK, 0.1)), 1.5);
  for (const { shape, shade, snow } of LANDFORMS[RELIEFS[relief]]) {
    const body = RELIEFS[relief] === 'mountains' ? mixColors(ground, BIOME_COLORS.rock, 0.6) : ground;
    fill(pen, shape, cssColor(mixColors(body, WHITE, 0.25)));
    fill(pen, shade, cssColor(mixColors(body, BLACK, 0.24)));
    if (snow) fill(pen, snow, cssColor(WHITE));
    stroke(pen, shape, cssColor(mixColors(body, BLACK, 0.55)), 1.2);
  }
  const spots = tract === 'forest' ? THICK_SPOTS : THIN_SPOTS;
  drawSprigs(pen, SPRIGS[id], relief > 0 ? FOOT_SPOTS : spots, ground);
}

/** The middles of some sides, clockwise from the north. */
function exitsOf(tileset: Tileset, sides: number): Point[] {
  const { shape, tileWidth, tileHeight, columnPixels } = tileset;
  const reachX = shape === 'hex' ? columnPixels / Math.sqrt(3) : tileWidth / 2;
  return Array.from({ length: sideCount(tileset) }, (_, side) => side)
    .filter((side) => sides & (1 << side))
    .map((side) => (2 * Math.PI * side) / sideCount(tileset))
    .map((angle) => ({ x: reachX * Math.sin(angle), y: (-tileHeight / 2) * Math.cos(angle) }));
}

/** A river bows to one side, the same way from either end, so that it meanders and does not hide under a road. */
function drawLink(pen: Pen, tileset: Tileset, kind: LinkKind, sides: number): void {
  const exits = exitsOf(tileset, sides);
  const hub = kind === 'river' ? '5 4' : '0 0';
  const [from, to] = exits;
  const path =
    exits.length === 2 && kind !== 'river'
      ? `M${from.x} ${from.y}Q${hub} ${to.x} ${to.y}`
      : exits.map(({ x, y }) => `M${x} ${y}Q${x / 2} ${y / 2} ${hub}`).join('');
  const { strokes, dashes } = LINK_STYLES[kind];
  pen.setLineDash(dashes);
  pen.lineCap = 'butt';
  for (const [color, width] of strokes) {
    stroke(pen, path, color, width);
    // Where several arms meet, their square ends would leave a notch.
    if (dashes.length === 0 && path.endsWith(hub))
      fill(pen, `M${hub}m${-width / 2} 0a1 1 0 0 0 ${width} 0a1 1 0 0 0 ${-width} 0`, color);
  }
}

function drawMotif(pen: Pen, tileset: Tileset, motif: Motif): void {
  if (motif.type === 'terrain') drawTerrain(pen, tileset, motif.biome, motif.relief);
  else if (motif.type !== 'symbol') drawLink(pen, tileset, motif.type, motif.sides);
  else {
    for (const [path, color] of SYMBOL_ART[motif.symbol]) {
      fill(pen, path, color);
      stroke(pen, path, INK, 1.1);
    }
  }
}

/** The tileset's picture, as a PNG. */
export function paintTileset(tileset: Tileset): Uint8Array {
  const { tileWidth, tileHeight, columns, imageWidth, imageHeight, motifs } = tileset;
  const canvas = createCanvas(imageWidth, imageHeight);
  const pen = canvas.getContext('2d');
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  motifs.forEach((motif, id) => {
    pen.save();
    pen.translate(
      TILE_GAP + (id % columns) * (tileWidth + TILE_GAP) + tileWidth / 2,
      TILE_GAP + Math.floor(id / columns) * (tileHeight + TILE_GAP) + tileHeight / 2,
    );
    drawMotif(pen, tileset, motif);
    pen.restore();
  });
  return canvas.toBuffer('image/png');
}
