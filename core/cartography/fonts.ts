import type { FontFace } from './style.ts';

/** Each face is its own family, under a name that no installed font can have, so every machine sets the same type. */
export const FONTS: Readonly<Record<FontFace, { family: string; file: string }>> = {
  regular: { family: 'Terrane Regular', file: 'alegreya-latin-500-normal.woff2' },
  italic: { family: 'Terrane Italic', file: 'alegreya-latin-500-italic.woff2' },
  bold: { family: 'Terrane Bold', file: 'alegreya-latin-700-normal.woff2' },
};

export function cssFont(face: FontFace, size: number): string {
  return `${size.toFixed(2)}px "${FONTS[face].family}", serif`;
}
