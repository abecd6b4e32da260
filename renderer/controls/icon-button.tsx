import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, ToggleButton } from 'react-aria-components';
import type { WindowCommand } from '../../core/protocol.ts';
import { Hint } from './hint.tsx';

interface Props {
  icon: LucideIcon;
  label: string;
  onPress(): void;
  /** Makes it a switch that stays pressed. */
  isSelected?: boolean;
  isDisabled?: boolean;
  /** The menu's command that does the same. */
  command?: WindowCommand;
}

export function IconButton({ icon: Icon, label, onPress, isSelected, isDisabled, command }: Props): ReactElement {
  const shared = {
    className: 'icon-button',
    'aria-label': label,
    onPress,
    isDisabled,
    children: <Icon size={17} aria-hidden />,
  };
  return (
    <Hint text={label} command={command}>
      {isSelected === undefined ? <Button {...shared} /> : <ToggleButton {...shared} isSelected={isSelected} />}
    </Hint>
  );
}
