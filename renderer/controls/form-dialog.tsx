import { type ReactElement, type ReactNode, type SubmitEvent, useEffect, useState } from 'react';
import { Button, Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { useApp } from '../store.ts';

interface Props {
  title: string;
  /** The label of the button that carries it out. */
  action: string;
  isDisabled?: boolean;
  /** Without it the dialog only tells, and has nothing to cancel. */
  onSubmit?(): void;
  children: ReactNode;
}

export function closeDialog(): void {
  useApp.setState({ dialog: null, pending: null });
}

export function FormDialog({ title, action, isDisabled, onSubmit, children }: Props): ReactElement {
  // Enter both commits a field and submits the form. Waiting for the next render lets `onSubmit` see that value.
  const [isSubmitted, setSubmitted] = useState(false);
  useEffect(() => {
    if (!isSubmitted) return;
    setSubmitted(false);
    if (isDisabled) return;
    closeDialog();
    onSubmit?.();
  }, [isSubmitted, isDisabled, onSubmit]);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    setSubmitted(true);
  };
  return (
    <ModalOverlay className="scrim" isOpen isDismissable onOpenChange={closeDialog}>
      <Modal className="card">
        <Dialog>
          <form className="dialog" onSubmit={submit}>
            <Heading slot="title">{title}</Heading>
            {children}
            <div className="actions">
              {onSubmit && (
                <Button className="button" onPress={closeDialog}>
                  Cancel
                </Button>
              )}
              <Button className="button primary" type="submit" isDisabled={isDisabled}>
                {action}
              </Button>
            </div>
          </form>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
