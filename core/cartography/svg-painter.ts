import type { Point } from '../geometry/plane.ts';
import { BASELINE_DROP } from './canvas-painter.ts';
import { cssColor } from './color.ts';
import { cssFamilies, FONT_FACES, FONT_FAMILIES, type Font, filesOf } from './fonts.ts';
import { type Frame, frameBox } from './frame.ts';
import type { Label, Path, Run, SceneLayer } from './scene/marks.ts';
import type { Stroke, TextStyle } from './style.ts';

/** What an SVG needs that only a machine with the fonts can give. */
export interface Typefounder {
  /** A text's outline as path data, at `OUTLINE_SIZE`, centred on x = 0 with its baseline on y = 0. */
  outline(text: string, font: Font): string;
  /** A bundled font file as a `data:` address. */
  address(file: string): string;
}

export interface SvgSheet {
  title: string;
  frame: Frame;
  /** A `data:` address. */
  ground: string;
  layers: readonly SceneLayer[];
  isTextOnly: boolean;
  dpi?: number;
}

export const OUTLINE_SIZE = 100;

// A browser can use the embedded fonts, and so shows the text. librsvg and Inkscape cannot, but they also skip media
// rules, and so show the outlines, which look the same.
const LETTERING_RULES = '@media all { .outlines { display: none } .text { opacity: 1 } }';

/** XML cannot hold control characters at all. */
function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`).replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ');
}

function number(value: number): string {
  return String(Math.round(100 * value) / 100);
}

function strokeAttributes({ color, width, opacity = 1, dash }: Stroke, scale: number = 1): string {
  const dashes = dash?.length ? ` stroke-dasharray="${dash.join(' ')}"` : '';
  const fading = opacity < 1 ? ` stroke-opacity="${number(opacity)}"` : '';
  return `stroke="${cssColor(color)}" stroke-width="${number(width / scale)}"${fading}${dashes}`;
}

function fillAttributes({ color, opacity = 1 }: TextStyle): string {
  return `fill="${cssColor(color)}" fill-opacity="${number(opacity)}"`;
}

class SvgWriter {
  private readonly origin: Point;
  private readonly clips: Map<number[][], string> = new Map();
  /** The id of each text's outline, by its font and its text. */
  private readonly outlineIds: Map<string, string> = new Map();
  private readonly definitions: string[] = [];
  private readonly fonts: Map<string, Font> = new Map();

  constructor(
    private readonly sheet: SvgSheet,
    private readonly founder: Typefounder,
  ) {
    const { left, top } = frameBox(sheet.frame, sheet.frame.pixelsPerPoint);
    this.origin = { x: left, y: top };
  }

  layer({ name, sceneIn }: SceneLayer): string {
    const { paths, labels } = sceneIn(this.sheet.frame);
    const shapes = paths.filter(({ lines }) => lines.length > 0).map((path) => this.path(path));
    if (shapes.length + labels.length === 0) return '';
    return `<g id="${name}" inkscape:groupmode="layer" inkscape:label="${name}">\n${shapes.join('')}${this.lettering(labels)}</g>\n`;
  }

  /** What the layers so far refer to. */
  head(): string {
    const faces = [...this.fonts.values()].flatMap((font) =>
      filesOf(font).map(({ alias, file }) => {
        const { weight, slant } = FONT_FACES[font.face];
        return `@font-face { font-family: "${alias}"; font-weight: ${weight}; font-style: ${slant}; src: url(${this.founder.address(file)}) }\n`;
      }),
    );
    return `<style>\n${faces.join('')}${LETTERING_RULES}\n</style>\n<defs>\n${this.definitions.join('')}</defs>\n`;
  }

  private data(lines: number[][]): string {
    const { x, y } = this.origin;
    return lines
      .map((line) => `M${line.map((value, index) => number(value - (index % 2 === 0 ? x : y))).join(' ')}`)
      .join('');
  }

  private path({ lines, stroke, fill, fillOpacity = 1, clip }: Path): string {
    if (clip && !this.clips.has(clip)) {
      this.clips.set(clip, `clip-${this.clips.size}`);
      this.definitions.push(`<clipPath id="${this.clips.get(clip)}"><path d="${this.data(clip)}"/></clipPath>\n`);
    }
    const attributes = [
      `fill="${fill === undefined ? 'none' : cssColor(fill)}"`,
      fillOpacity < 1 && `fill-opacity="${number(fillOpacity)}"`,
      stroke && strokeAttributes(stroke),
      clip && `clip-path="url(#${this.clips.get(clip)})"`,
    ];
    return `<path ${attributes.filter(Boolean).join(' ')} d="${this.data(lines)}"/>\n`;
  }

  private lettering(labels: readonly Label[]): string {
    if (labels.length === 0) return '';
    const texts = labels.map((label) => this.text(label)).join('');
    if (this.sheet.isTextOnly) return texts;
    return `<g class="outlines" aria-hidden="true">\n${labels.map((label) => this.outlines(label)).join('')}</g>\n<g class="text" opacity="0">\n${texts}</g>\n`;
  }

  private placement({ x, y, angle }: Run, size: number): string {
    const turn = angle === 0 ? '' : ` rotate(${number((180 * angle) / Math.PI)})`;
    return `translate(${number(x - this.origin.x)} ${number(y - this.origin.y)})${turn} translate(0 ${number(BASELINE_DROP * size)})`;
  }

  /** Letters on a curve are placed one by one, since librsvg cannot set text on a path. Their group has the whole name. */
  private text({ text, style, size, runs }: Label): string {
    this.fonts.set(cssFamilies(style), style);
    const { weight, slant } = FONT_FACES[style.face];
    const families = `'${FONT_FAMILIES[style.family].title}', ${cssFamilies(style)}`.replaceAll('"', "'");
    const halo = style.halo ? ` ${strokeAttributes(style.halo)} paint-order="stroke"` : '';
    const font = `font-family="${families}" font-weight="${weight}" font-style="${slant}" font-size="${number(size)}"`;
    const parts = runs
      .filter((run) => run.text.trim())
      .map((run) => `<text transform="${this.placement(run, size)}">${escaped(run.text)}</text>`);
    const title = runs.length > 1 ? `<title>${escaped(text)}</title>` : '';
    return `<g ${font} ${fillAttributes(style)}${halo} text-anchor="middle">${title}${parts.join('')}</g>\n`;
  }

  private outlines({ style, size, runs }: Label): string {
    const scale = size / OUTLINE_SIZE;
    const uses = runs.map((run) => {
      const key = `${style.family} ${style.face} ${run.text}`;
      if (!this.outlineIds.has(key)) {
        this.outlineIds.set(key, `type-${this.outlineIds.size}`);
        this.definitions.push(
          `<path id="${this.outlineIds.get(key)}" d="${this.founder.outline(run.text, style)}"/>\n`,
        );
      }
      return `<use xlink:href="#${this.outlineIds.get(key)}" transform="${this.placement(run, size)} scale(${scale.toFixed(4)})"/>`;
    });
    const halo = style.halo ? `<g fill="none" ${strokeAttributes(style.halo, scale)}>${uses.join('')}</g>` : '';
    return `${halo}<g ${fillAttributes(style)}>${uses.join('')}</g>\n`;
  }
}

/** A map as SVG, in pieces to be written one after another. Each layer is a named group. */
export function svgPieces(sheet: SvgSheet, founder: Typefounder): string[] {
  const { frame, dpi } = sheet;
  const writer = new SvgWriter(sheet, founder);
  const layers = sheet.layers.map((layer) => writer.layer(layer));
  const [width, height] = [frame.width, frame.height].map((pixels) => number(pixels / frame.pixelsPerPoint));
  const [shownWidth, shownHeight] = [frame.width, frame.height].map((pixels) =>
    dpi ? `${(pixels / dpi).toFixed(3)}in` : pixels,
  );
  return [
    '<?xml version="1.0" encoding="UTF-8"?>\n',
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"',
    ` width="${shownWidth}" height="${shownHeight}" viewBox="0 0 ${width} ${height}" stroke-linecap="round" stroke-linejoin="round">\n`,
    `<title>${escaped(sheet.title)}</title>\n`,
    writer.head(),
    `<g id="ground" inkscape:groupmode="layer" inkscape:label="ground"><image width="${width}" height="${height}" preserveAspectRatio="none" xlink:href="${sheet.ground}"/></g>\n`,
    ...layers,
    '</svg>\n',
  ];
}
