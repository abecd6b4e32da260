import { fileURLToPath } from 'node:url';

/** This file and the bundles that hold it all lie one folder below the project's root. */
export function assetPath(name: string): string {
  return fileURLToPath(new URL(/* @vite-ignore */ `../assets/${name}`, import.meta.url));
}
