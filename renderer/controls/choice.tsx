import { ChevronDown, type LucideIcon, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  Button,
  Label,
  ListBox,
  ListBoxItem,
  Menu,
  MenuItem,
  MenuTrigger,
  Popover,
  Select,
  SelectValue,
} from 'react-aria-components';
import { Hint } from './hint.tsx';

interface Offer<Id extends string> {
  label: string;
  options: Readonly<Record<Id, { title: string }>>;
}

interface ChoiceProps<Id extends string> extends Offer<Id> {
  value: NoInfer<Id>;
  onChange(value: NoInfer<Id>): void;
  hidesLabel?: boolean;
  isDisabled?: boolean;
}

export function Choice<Id extends string>({
  label,
  options,
  value,
  onChange,
  hidesLabel,
  isDisabled,
}: ChoiceProps<Id>): ReactElement {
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

/** A button that offers things to do; by default, things to add. */
export function MenuChoice<Id extends string>({
  label,
  options,
  className,
  icon: Icon = Plus,
  hint,
  onChoose,
}: Offer<Id> & {
  className: string;
  icon?: LucideIcon;
  hint?: string;
  onChoose(value: NoInfer<Id>): void;
}): ReactElement {
  const button = (
    <Button className={className} aria-label={label} isDisabled={Object.keys(options).length === 0}>
      <Icon size={13} aria-hidden />
      <span className="wordy">{label}</span>
    </Button>
  );
  return (
    <MenuTrigger>
      {hint ? <Hint text={hint}>{button}</Hint> : button}
      <Popover className="popover" offset={4}>
        <Menu onAction={(key) => onChoose(key as Id)}>
          {(Object.keys(options) as Id[]).map((id) => (
            <MenuItem key={id} id={id}>
              {options[id].title}
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
