import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, ToggleButton } from 'react-aria-components';
import type { WindowCommand } from '../../core/protocol.ts';
import { runCommand } from '../commands.ts';
import { Hint } from './hint.tsx';
import { IconButton } from './icon-button.tsx';

interface Props {
  command: WindowCommand;
  icon: LucideIcon;
  label: string;
  /** Makes it a switch that stays pressed. */
  isSelected?: boolean;
}

/** An icon that does what a command of the menus does. */
export function CommandIcon(props: Props & { isDisabled?: boolean }): ReactElement {
  return <IconButton {...props} onPress={() => runCommand(props.command)} />;
}

/** The same with words. In a narrow window it shows only its icon. */
export function CommandButton({
  command,
  icon: Icon,
  label,
  hint,
  isSelected,
}: Props & { hint: string }): ReactElement {
  const shared = {
    className: 'button',
    'aria-label': label,
    onPress: (): void => runCommand(command),
    children: (
      <>
        <Icon size={15} aria-hidden />
        <span className="wordy">{label}</span>
      </>
    ),
  };
  return (
    <Hint text={hint} command={command}>
      {isSelected === undefined ? <Button {...shared} /> : <ToggleButton {...shared} isSelected={isSelected} />}
    </Hint>
  );
}
