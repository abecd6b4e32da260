let isTyping = false;

function isTextField(target: EventTarget | null): target is HTMLInputElement | HTMLTextAreaElement {
  return (
    target instanceof HTMLTextAreaElement ||
    (target instanceof HTMLInputElement && ['text', 'search'].includes(target.type))
  );
}

export function watchTyping(): void {
  window.addEventListener('input', ({ target }) => {
    isTyping = isTextField(target);
  });
  window.addEventListener('focusout', () => {
    isTyping = false;
  });
  window.addEventListener('keyup', ({ key, target }) => {
    if (['Enter', 'Escape'].includes(key) && target instanceof HTMLInputElement) isTyping = false;
  });
}

/** Whether the focused field has been typed in. Until that is done with, Undo belongs to the field and not to the world. */
export function isFieldBeingTypedIn(): boolean {
  return isTyping;
}

/** A field takes its text when it loses the focus. What the user sees in it must be what is saved, or replaced. */
export function commitTyping(): void {
  const focused = document.activeElement;
  if (!isTextField(focused)) return;
  focused.blur();
  focused.focus();
}
