import { app, type BrowserWindow, powerMonitor } from 'electron';
import { STOP_SIGNALS } from '../signals.ts';

/** When the system ends the app, no one is there to answer a question, so unsaved work is left for the next start. */
export function autosaveOnShutdown(window: BrowserWindow, autosave: () => Promise<void>): void {
  const leave = async (): Promise<void> => {
    // The GPU's process gets the signal too, and Chromium would abort at once on failing to start another.
    app.commandLine.appendSwitch('disable-gpu-process-crash-limit');
    await autosave();
    if (!window.isDestroyed()) window.destroy();
    app.quit();
  };
  // Chromium took these signals over as it started. Node takes one back only when it gains its first listener.
  for (const signal of STOP_SIGNALS) process.removeAllListeners(signal).on(signal, leave);
  // Windows has no such signals, and its shutdown may yet be called off.
  window.on('query-session-end', autosave);
  powerMonitor.on('suspend', autosave);
}
