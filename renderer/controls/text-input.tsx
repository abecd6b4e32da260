import { type ComponentProps, type ReactElement, useState } from 'react';
import { Input } from 'react-aria-components';

interface Props extends Omit<ComponentProps<typeof Input>, 'value'> {
  value: string;
  onCommit(text: string): void;
}

/** Text that is taken on Enter or on leaving the field. Escape, or emptying it, brings back what was there. */
export function TextInput({ value, onCommit, ...rest }: Props): ReactElement {
  const [draft, setDraft] = useState<{ of: string; text: string }>();
  // A draft belongs to the value that it was typed over.
  const text = draft?.of === value ? draft.text : value;
  const commit = (): void => {
    if (text.trim() && text !== value) onCommit(text);
    setDraft(undefined);
  };
  return (
    <Input
      {...rest}
      value={text}
      onChange={({ target }) => setDraft({ of: value, text: target.value })}
      onBlur={commit}
      onKeyDown={({ key }) => {
        if (key === 'Enter') commit();
        if (key === 'Escape') setDraft(undefined);
      }}
    />
  );
}
