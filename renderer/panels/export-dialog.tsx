import { type ReactElement, useState } from 'react';
import {
  Button,
  Checkbox,
  Dialog,
  Heading,
  Input,
  Label,
  Modal,
  ModalOverlay,
  NumberField,
} from 'react-aria-components';
import { PICTURE_SIDES, pictureFrame, widestPicture } from '../../core/cartography/picture.ts';
import type { ExportRequest, Snapshot } from '../../core/protocol.ts';
import { formatNumber } from '../../core/wording.ts';
import { Choice } from '../controls/choice.tsx';
import { shell } from '../engine.ts';
import { useApp } from '../store.ts';

const FORMATS = { png: { title: 'Picture (PNG)' }, json: { title: 'Data (JSON)' } };

function close(): void {
  useApp.setState({ showsExport: false });
}

function ExportForm({ snapshot: { chart } }: { snapshot: Snapshot }): ReactElement {
  const [format, setFormat] = useState<ExportRequest['format']>('png');
  const [widthPixels, setWidth] = useState<number>(PICTURE_SIDES.usual);
  const [isLettered, setLettered] = useState(true);
  const submit = (): void => {
    close();
    shell.exportWorld({ format, widthPixels, isBare: !isLettered, look: useApp.getState().look });
  };
  return (
    <Dialog className="dialog">
      <Heading slot="title">Export</Heading>
      <Choice label="Format" options={FORMATS} value={format} onChange={setFormat} />
      {format === 'png' && (
        <>
          <NumberField
            className="number"
            value={widthPixels}
            minValue={PICTURE_SIDES.least}
            maxValue={widestPicture(chart)}
            step={1}
            onChange={(typed) => Number.isNaN(typed) || setWidth(typed)}
          >
            <Label>Width</Label>
            <Input />
            <span className="unit">px</span>
          </NumberField>
          <Checkbox className="checkbox" isSelected={isLettered} onChange={setLettered}>
            Borders, towns, names and scale bar
          </Checkbox>
        </>
      )}
      <p className="muted">
        {format === 'png'
          ? `The whole map in the style and view now shown, ${formatNumber(widthPixels)} × ${formatNumber(pictureFrame(chart, widthPixels).height)} pixels.`
          : 'Every cell, river, town and state, for your own programs.'}
      </p>
      <div className="actions">
        <Button className="button" onPress={close}>
          Cancel
        </Button>
        <Button className="button primary" onPress={submit}>
          Export…
        </Button>
      </div>
    </Dialog>
  );
}

export function ExportDialog(): ReactElement | null {
  const snapshot = useApp((state) => (state.showsExport ? state.snapshot : null));
  if (!snapshot) return null;
  return (
    <ModalOverlay className="scrim" isOpen isDismissable onOpenChange={close}>
      <Modal className="card">
        <ExportForm snapshot={snapshot} />
      </Modal>
    </ModalOverlay>
  );
}
