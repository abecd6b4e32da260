import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, Label, ListBox, ListBoxItem, Popover, Select, SelectValue } from 'react-aria-components';

interface Props<Id extends string> {
  label: string;
  options: Readonly<Record<Id, { title: string }>>;
  value: NoInfer<Id>;
  onChange(value: NoInfer<Id>): void;
}

export function Choice<Id extends string>({ label, options, value, onChange }: Props<Id>): ReactElement {
  return (
    <Select className="choice" value={value} onChange={(key) => onChange(key as Id)}>
      <Label>{label}</Label>
      <Button>
        <SelectValue />
        <ChevronDown size={14} aria-hidden />
      </Button>
      <Popover className="popover" offset={4}>
        <ListBox>
          {(Object.keys(options) as Id[]).map((id) => (
            <ListBoxItem key={id} id={id}>
              {options[id].title}
            </ListBoxItem>
          ))}
        </ListBox>
      </Popover>
    </Select>
  );
}
