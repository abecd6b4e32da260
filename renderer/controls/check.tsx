import type { ReactElement } from 'react';
import { Checkbox } from 'react-aria-components';

interface Props {
  label: string;
  isSelected: boolean;
  onChange(isSelected: boolean): void;
}

export function Check({ label, isSelected, onChange }: Props): ReactElement {
  return (
    <Checkbox className="checkbox" isSelected={isSelected} onChange={onChange}>
      <span className="box" aria-hidden />
      {label}
    </Checkbox>
  );
}
