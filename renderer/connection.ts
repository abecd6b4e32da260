import { CHANNELS, type ShellEvent } from '../core/protocol.ts';
import { runCommand } from './actions.ts';
import { connectEngine, shell } from './engine.ts';
import { useApp } from './store.ts';

function onShellEvent(event: ShellEvent): void {
  if (event.type === 'command') runCommand(event.command);
  else if (event.type === 'document') useApp.setState({ document: event.document });
  else useApp.setState({ notice: event.notice });
}

/** Listens to the main process, the engine, and files dropped on the window. */
export function connect(): void {
  window.addEventListener('message', ({ source, data, ports }) => {
    if (source === window && data === CHANNELS.enginePort) connectEngine(ports[0]);
  });
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    shell.openDropped(file);
  });
  shell.connect(onShellEvent);
}
