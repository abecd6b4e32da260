import type { ReactElement } from 'react';
import { Tooltip, TooltipTrigger } from 'react-aria-components';
import type { WindowCommand } from '../../core/protocol.ts';
import { keysOf } from '../keys.ts';

interface Props {
  text: string;
  /** Its keys are shown after the text. */
  command?: WindowCommand;
  children: ReactElement;
}

/** A button's tooltip, for the pointer and the keyboard alike. */
export function Hint({ text, command, children }: Props): ReactElement {
  return (
    <TooltipTrigger delay={500}>
      {children}
      <Tooltip className="tooltip" offset={6} placement="bottom">
        {text}
        {command && <kbd>{keysOf(command)}</kbd>}
      </Tooltip>
    </TooltipTrigger>
  );
}
