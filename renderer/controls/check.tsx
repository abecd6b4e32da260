import type { ReactElement } from 'react';
import { Checkbox } from 'react-aria-components';

interface Props {
  label: string;
  icon?: ReactElement;
  isSelected: boolean;
  isDisabled?: boolean;
  onChange(isSelected: boolean): void;
}

export function Check({ label, icon, isSelected, isDisabled, onChange }: Props): ReactElement {
  return (
    <Checkbox className="checkbox" isSelected={isSelected} isDisabled={isDisabled} onChange={onChange}>
      <span className="box" aria-hidden />
      {icon}
      {label}
    </Checkbox>
  );
}
