import { fileURLToPath } from 'node:url';
import { type BirpcReturn, createBirpc } from 'birpc';
import { app, MessageChannelMain, type UtilityProcess, utilityProcess, type WebContents } from 'electron';
import { CHANNELS } from '../../core/protocol.ts';
import type { HostCalls, HostEvents } from '../engine/engine.ts';
import { KEEPING_ERRORS } from '../errors.ts';

export interface EngineListener extends HostEvents {
  /** The engine died and an empty one has taken its place. */
  onRestart(): void;
}

/** An engine that dies sooner than this after a restart is left dead, or it would be restarted for ever. */
const LEAST_LIFE_MS = 3000;

/** Keeps the engine's process running and connected to the window. */
export class EngineHost {
  calls!: BirpcReturn<HostCalls, HostEvents>;
  private process!: UtilityProcess;
  private window: WebContents | undefined;
  private restartedAt: number = Number.NEGATIVE_INFINITY;

  constructor(private readonly listener: EngineListener) {
    this.start();
  }

  /** Hands the engine and the window one end each of a channel, so that tiles never pass through this process. */
  connect(window: WebContents): void {
    this.window = window;
    const { port1, port2 } = new MessageChannelMain();
    this.process.postMessage(null, [port1]);
    window.postMessage(CHANNELS.enginePort, null, [port2]);
  }

  stop(): void {
    this.process.removeAllListeners('exit');
    this.process.kill();
  }

  private start(): void {
    const entry = fileURLToPath(new URL(/* @vite-ignore */ './engine.js', import.meta.url));
    const process = utilityProcess.fork(entry, [app.getPath('userData')], { serviceName: 'Terrane engine' });
    this.process = process;
    this.calls = createBirpc<HostCalls, HostEvents>(
      { onChange: this.listener.onChange },
      {
        ...KEEPING_ERRORS,
        post: (message) => process.postMessage(message),
        on: (listener) => process.on('message', listener),
        timeout: -1,
      },
    );
    process.once('exit', () => this.restart());
  }

  private restart(): void {
    this.calls.$close(new Error('The engine stopped unexpectedly.'));
    if (performance.now() - this.restartedAt < LEAST_LIFE_MS) return;
    this.restartedAt = performance.now();
    this.start();
    if (this.window && !this.window.isDestroyed()) this.connect(this.window);
    this.listener.onRestart();
  }
}
