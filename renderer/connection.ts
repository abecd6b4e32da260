import { CHANNELS, type ShellEvent } from '../core/protocol.ts';
import { runCommand } from './commands.ts';
import { connectEngine, shell } from './engine.ts';
import { catchFocus } from './focus.ts';
import { followHistory } from './history/time.ts';
import { changeStack, noteView, stepLayer } from './layers/actions.ts';
import { changeDraft } from './search/state.ts';
import { followView } from './sights/scouting.ts';
import { useApp } from './store.ts';
import { changeStyle, rememberStyling } from './style/styling.ts';
import { watchTyping } from './typing.ts';

function onShellEvent(event: ShellEvent): void {
  if (event.type === 'command') runCommand(event.command);
  else if (event.type === 'document') useApp.setState({ document: event.document });
  else if (event.type === 'stack') changeStack(() => event.stack);
  else if (event.type === 'style') changeStyle(event.style, `“${event.fileName}”`);
  else if (event.type === 'query') changeDraft({ query: event.query });
  else if (event.type === 'image') useApp.setState({ dialog: 'image', image: event.file });
  else useApp.setState({ notice: event.notice });
}

/** The brackets step through a stack from anywhere but a text field. */
function onKey(event: KeyboardEvent): void {
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'text';
  if (isTyping || useApp.getState().dialog || !['[', ']'].includes(event.key)) return;
  event.stopPropagation();
  stepLayer(event.key === ']' ? 1 : -1);
}

/** Listens to the main process, the engine, the window's keys, and files dropped on it. */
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
  window.addEventListener('keydown', onKey, { capture: true });
  useApp.subscribe(({ restingFrame }, before) => restingFrame && restingFrame !== before.restingFrame && noteView());
  watchTyping();
  catchFocus();
  followHistory();
  followView();
  rememberStyling();
  shell.connect(onShellEvent);
}
