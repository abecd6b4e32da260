import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

export const SCHEME = 'terrane';
export const ORIGIN = `${SCHEME}://app`;
export const HOME = `${ORIGIN}/index.html`;

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // The hash is of the one style sheet that React Aria adds.
  "style-src 'self' 'sha256-38RhXrc7EdReTKsOm23ZPOCUgniTUUcjky8QOOrQx6o='",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');
const MEDIA_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/**
 * Serves the window's bundle from its folder. An address is only looked up, and never becomes part of a path, where
 * Windows would read a backslash, a drive letter or a device's name in it.
 */
export function serveBundle(folder: string): (request: { url: string }) => Promise<Response> {
  const names = ['index.html', ...readdirSync(join(folder, 'assets')).map((name) => `assets/${name}`)];
  const paths = new Map(names.map((name) => [`${ORIGIN}/${name}`, join(folder, name)]));
  return async ({ url }) => {
    const path = paths.get(url);
    if (!path) return new Response(null, { status: 404 });
    const headers = {
      'Content-Type': MEDIA_TYPES[extname(path)] ?? 'text/plain',
      'Content-Security-Policy': CONTENT_POLICY,
    };
    return new Response(await readFile(path), { headers });
  };
}
