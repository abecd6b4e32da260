import { type LucideIcon, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import { Hint } from './hint.tsx';
import type { Option, OptionId } from './options.ts';

interface Props<Id extends OptionId> {
  label: string;
  options: readonly Option<Id>[];
  onChoose(id: NoInfer<Id>): void;
  className?: string;
  icon?: LucideIcon;
  hint?: string;
}

/** A button that offers things to do; by default, things to add. */
export function MenuButton<Id extends OptionId>({
  label,
  options,
  onChoose,
  className = 'button',
  icon: Icon = Plus,
  hint,
}: Props<Id>): ReactElement {
  const button = (
    <Button className={className} aria-label={label} isDisabled={options.length === 0}>
      <Icon size={13} aria-hidden />
      <span className="wordy">{label}</span>
    </Button>
  );
  return (
    <MenuTrigger>
      {hint ? <Hint text={hint}>{button}</Hint> : button}
      <Popover className="popover" offset={4}>
        <Menu onAction={(key) => onChoose(key as Id)}>
          {options.map(({ id, title }) => (
            <MenuItem key={id} id={id}>
              {title}
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
