import { useApp } from './store.ts';

const PANES = '.toolbar, .settings, .map, .inspector, .stepper, .timeline, .app > aside, .app > section';
const CONTROLS = ':is(button, input, textarea, [tabindex="0"]):not(:disabled, [tabindex="-1"])';
const MOST_WAITING_FRAMES = 120;

function entryOf(pane: HTMLElement): HTMLElement | null {
  return pane.matches(CONTROLS) ? pane : pane.querySelector(CONTROLS);
}

/** Moves the focus to the next part of the window, or to the one before. */
export function focusPane(step: 1 | -1): void {
  if (useApp.getState().dialog) return;
  const panes = [...document.querySelectorAll<HTMLElement>(PANES)].filter((pane) => entryOf(pane)?.checkVisibility());
  const current = panes.findIndex((pane) => pane.contains(document.activeElement));
  entryOf(panes.at((current + step) % panes.length) as HTMLElement)?.focus();
}

/** Moves the focus into the open side panel. Its code and its list may take some frames to come. */
export function focusSidePanel(framesLeft: number = MOST_WAITING_FRAMES): void {
  requestAnimationFrame(() => {
    const entry = document.querySelector<HTMLElement>(`.side-body ${CONTROLS}`);
    if (entry) entry.focus();
    else if (framesLeft > 0) focusSidePanel(framesLeft - 1);
  });
}

/** Selects a field's text for typing over. Enter or Escape hands the focus back, ready for the next thing in a list. */
export function lendFocus(field: HTMLInputElement): void {
  const lender = document.activeElement as HTMLElement;
  const loan = new AbortController();
  const onKey = ({ key }: KeyboardEvent): unknown => ['Enter', 'Escape'].includes(key) && lender.focus();
  field.focus();
  field.select();
  field.addEventListener('keyup', onKey, { signal: loan.signal });
  field.addEventListener('blur', () => loan.abort(), { signal: loan.signal });
}

/** A dialog gives the focus back to what opened it. Where that is gone, or a panel closes on it, the map takes it. */
export function catchFocus(): void {
  const rescue = (): unknown =>
    document.activeElement === document.body && document.querySelector<HTMLElement>('.map')?.focus();
  useApp.subscribe((state, before) => {
    const parts = ['dialog', 'pending', 'showsSettings', 'showsInspector', 'showsLayers', 'showsSearches'] as const;
    // React Aria takes a frame over it.
    if (parts.some((part) => before[part] && !state[part])) requestAnimationFrame(() => requestAnimationFrame(rescue));
  });
}
