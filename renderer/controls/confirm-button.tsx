import { type ReactElement, useState } from 'react';
import { Button } from 'react-aria-components';

interface Props {
  label: string;
  /** The labels of the two answers. */
  keep: string;
  confirm: string;
  onConfirm(): void;
}

/** A button that asks once more. It becomes the answer that keeps things, and so holds on to the focus. */
export function ConfirmButton({ label, keep, confirm, onConfirm }: Props): ReactElement {
  const [isAsking, setAsking] = useState(false);
  return (
    <div className="row">
      <Button className="button grow" onPress={() => setAsking(!isAsking)}>
        {isAsking ? keep : label}
      </Button>
      {isAsking && (
        <Button className="button" onPress={onConfirm}>
          {confirm}
        </Button>
      )}
    </div>
  );
}
