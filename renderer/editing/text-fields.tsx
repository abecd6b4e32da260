import { type ComponentProps, type ReactElement, useEffect, useRef, useState } from 'react';
import { Input, TextArea } from 'react-aria-components';
import { LONGEST_NAME, LONGEST_NOTE } from '../../core/editing/edits.ts';
import { regionOf, useApp } from '../store.ts';
import { makeEdit } from './actions.ts';
import { Sitting, type Write } from './sitting.ts';

// The fields whose text is part of the world.

interface Props {
  /** As the world has it. */
  value: string;
  write: Write;
}

interface Field {
  text: string;
  /** A world that is being made takes no edits, so what was typed meanwhile would have nowhere to go. */
  isDisabled: boolean;
  type(text: string): void;
  finish(): void;
  giveUp(): void;
}

/** `clean` gives what the world should hold for some text, or undefined if it can hold nothing of it. */
function useField({ value, write }: Props, clean: (text: string) => string | undefined): Field {
  const [text, setText] = useState(value);
  const sitting = useRef<Sitting>(undefined);
  const isDisabled = useApp((state) => state.progress !== null);
  // The field's own text coming back, trimmed, must not move the caret.
  useEffect(() => {
    if (!sitting.current) setText((typed) => (typed.trim() === value ? typed : value));
  }, [value]);
  const type = (typed: string): void => {
    sitting.current ??= new Sitting(value, write);
    sitting.current.handOverSoon(clean(typed));
    setText(typed);
  };
  const giveUp = (): void => {
    setText(sitting.current?.original ?? value);
    void sitting.current?.giveUp();
    sitting.current = undefined;
  };
  const finish = (): void => {
    if (clean(text) === undefined) giveUp();
    void sitting.current?.handOver(clean(text));
    sitting.current = undefined;
  };
  return { text, isDisabled, type, finish, giveUp };
}

/** Escape, or leaving it empty, brings back the name that was there. */
export function NameInput({
  value,
  write,
  ...rest
}: Props & Omit<ComponentProps<typeof Input>, 'value'>): ReactElement {
  const field = useField({ value, write }, (text) => text.trim() || undefined);
  return (
    <Input
      maxLength={LONGEST_NAME}
      {...rest}
      value={field.text}
      disabled={field.isDisabled}
      onChange={({ target }) => field.type(target.value)}
      onBlur={field.finish}
      onKeyDown={({ key }) => {
        if (key === 'Enter') field.finish();
        if (key === 'Escape') field.giveUp();
      }}
    />
  );
}

export function NoteArea(props: Props): ReactElement {
  const field = useField(props, (text) => text.trim());
  return (
    <TextArea
      aria-label="Note"
      placeholder="Note"
      maxLength={LONGEST_NOTE}
      value={field.text}
      disabled={field.isDisabled}
      onChange={({ target }) => field.type(target.value)}
      onBlur={field.finish}
    />
  );
}

export function MapTitleInput(): ReactElement {
  const title = useApp((state) => regionOf(state)?.land.title ?? '');
  return (
    <NameInput
      aria-label="Title of the map"
      value={title}
      write={(name, sittingId) => makeEdit({ type: 'rename', target: 'map', id: 0, name }, sittingId)}
    />
  );
}
