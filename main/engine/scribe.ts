import type { AnyWorld } from '../../core/formats/world-file.ts';
import type { ExportRequest, Progress } from '../../core/protocol.ts';
import { OnCallPool } from './on-call-pool.ts';

/** Writes worlds and their exports, away from the threads that paint, so that no tile or brush ever waits behind a file. */
export class Scribe {
  private readonly thread: OnCallPool = new OnCallPool(1);
  private exporting: AbortController | undefined;

  constructor(private readonly report: (progress: Progress | null) => void) {}

  save(path: string, world: AnyWorld, keepsBackup: boolean): Promise<void> {
    return this.thread.run((calls) => calls.save(path, world, keepsBackup));
  }

  /** False if it was cancelled. */
  async export(path: string, world: AnyWorld, request: ExportRequest): Promise<boolean> {
    const { exportWorld } = await import('./exports/export-world.ts');
    this.exporting = new AbortController();
    const { signal } = this.exporting;
    const onProgress = (share: number): void => this.report({ title: 'Exporting', share });
    try {
      onProgress(0);
      await exportWorld(path, world, request, { signal, onProgress });
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      throw error;
    } finally {
      this.report(null);
    }
  }

  cancelExport(): void {
    this.exporting?.abort();
  }
}
