import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS, type Shell, type ShellEvent } from '../../core/protocol.ts';

declare const window: { postMessage(message: string, origin: string, ports: unknown[]): void };

const shell: Shell = {
  connect(onEvent: (event: ShellEvent) => void): void {
    ipcRenderer.on(CHANNELS.event, (_event, shellEvent) => onEvent(shellEvent));
    // A port cannot cross the context bridge, so it is posted to the page.
    ipcRenderer.on(CHANNELS.enginePort, ({ ports }) => window.postMessage(CHANNELS.enginePort, '/', ports));
    ipcRenderer.send(CHANNELS.connect);
  },
  ask: (request) => ipcRenderer.send(CHANNELS.request, request),
  // Only a file that the user really dropped has a path, so the page cannot name one of its own.
  openDropped: (file) => ipcRenderer.send(CHANNELS.openDropped, webUtils.getPathForFile(file)),
};

contextBridge.exposeInMainWorld('shell', shell);
