import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import * as z from 'zod/mini';

const BOUNDS = z.object({ x: z.int32(), y: z.int32(), width: z.int32(), height: z.int32() });
const PREFERENCES = z.object({
  recentFiles: z.array(z.string()),
  theme: z.enum(['system', 'light', 'dark']),
  window: z.optional(z.object({ bounds: BOUNDS, isMaximized: z.boolean() })),
});

export type Preferences = z.infer<typeof PREFERENCES>;

function preferencesPath(): string {
  return join(app.getPath('userData'), 'preferences.json');
}

export function readPreferences(): Preferences {
  try {
    return PREFERENCES.parse(JSON.parse(readFileSync(preferencesPath(), 'utf8')));
  } catch {
    // There is no file on the first start, and none of this is worth stopping for.
    return { recentFiles: [], theme: 'system' };
  }
}

export function changePreferences(changes: Partial<Preferences>): void {
  try {
    const part = `${preferencesPath()}.part`;
    writeFileSync(part, JSON.stringify({ ...readPreferences(), ...changes }, null, 2));
    renameSync(part, preferencesPath());
  } catch (error) {
    // A save or an open that worked must not be reported as failed for this.
    console.error(error);
  }
}
