import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';

interface Props {
  label: string;
  isOpen: boolean;
  onPress(): void;
}

export function UnfoldLink({ label, isOpen, onPress }: Props): ReactElement {
  return (
    <Button className="link unfold" aria-expanded={isOpen} onPress={onPress}>
      <ChevronRight size={13} aria-hidden />
      {label}
    </Button>
  );
}
