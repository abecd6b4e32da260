import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, Label, ListBox, ListBoxItem, Popover, Select, SelectValue } from 'react-aria-components';
import type { Option, OptionId } from './options.ts';

interface Props<Id extends OptionId> {
  label: string;
  options: readonly Option<Id>[];
  value: Id;
  onChange(value: NoInfer<Id>): void;
  hidesLabel?: boolean;
  isDisabled?: boolean;
}

export function Choice<Id extends OptionId>({
  label,
  options,
  value,
  onChange,
  hidesLabel,
  isDisabled,
}: Props<Id>): ReactElement {
  return (
    <Select
      className={hidesLabel ? 'choice grow' : 'choice'}
      value={value}
      onChange={(key) => onChange(key as Id)}
      isDisabled={isDisabled}
      aria-label={hidesLabel ? label : undefined}
    >
      {!hidesLabel && <Label>{label}</Label>}
      <Button>
        <SelectValue />
        <ChevronDown size={14} aria-hidden />
      </Button>
      <Popover className="popover" offset={4}>
        <ListBox>
          {options.map(({ id, title }) => (
            <ListBoxItem key={id} id={id}>
              {title}
            </ListBoxItem>
          ))}
        </ListBox>
      </Popover>
    </Select>
  );
}
