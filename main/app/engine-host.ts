import { fileURLToPath } from 'node:url';
import { type BirpcReturn, createBirpc } from 'birpc';
import { app, MessageChannelMain, type UtilityProcess, utilityProcess, type WebContents } from 'electron';
import { CHANNELS } from '../../core/protocol.ts';
import type { HostCalls, HostEvents } from '../engine/engine.ts';
import { KEEPING_ERRORS } from '../errors.ts';

export interface EngineListener extends HostEvents {
  /** The engine died, and the open world with it. */
  onStop(): void;
}

/** What the calls under way are rejected with. */
export class EngineStopped extends Error {
  override name = 'EngineStopped';
  override message = 'The engine stopped unexpectedly.';
}

interface Engine {
  child: UtilityProcess;
  calls: BirpcReturn<HostCalls, HostEvents>;
}

/** Runs the engine's process, connected to the window. After a death, the next call starts an empty one. */
export class EngineHost {
  private engine: Engine | undefined;
  private window: WebContents | undefined;

  constructor(private readonly listener: EngineListener) {
    this.start();
  }

  get calls(): Engine['calls'] {
    return (this.engine ?? this.start()).calls;
  }

  /** Hands the engine and the window one end each of a channel, so that tiles never pass through this process. */
  connect(window: WebContents): void {
    this.window = window;
    if (!this.engine || window.isDestroyed() || window.isCrashed()) return;
    const { port1, port2 } = new MessageChannelMain();
    this.engine.child.postMessage(null, [port1]);
    window.postMessage(CHANNELS.enginePort, null, [port2]);
  }

  stop(): void {
    const child = this.engine?.child.removeAllListeners('exit');
    // The engine ignores the gentler signals.
    if (child?.pid) process.kill(child.pid, 'SIGKILL');
  }

  private start(): Engine {
    const entry = fileURLToPath(new URL(/* @vite-ignore */ './engine.js', import.meta.url));
    const child = utilityProcess.fork(entry, [app.getPath('userData')], { serviceName: 'Terrane engine' });
    const calls = createBirpc<HostCalls, HostEvents>(
      { onChange: this.listener.onChange },
      {
        ...KEEPING_ERRORS,
        post: (message) => child.postMessage(message),
        on: (listener) => child.on('message', listener),
        timeout: -1,
      },
    );
    child.once('exit', () => {
      this.engine = undefined;
      calls.$rejectPendingCalls(({ reject }) => reject(new EngineStopped()));
      calls.$close();
      this.listener.onStop();
    });
    this.engine = { child, calls };
    if (this.window) this.connect(this.window);
    return this.engine;
  }
}
