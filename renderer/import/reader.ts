import { decodeImage, type GreyImage } from '../../core/formats/image/decode.ts';
import { type ImportedImage, interpretImage, type ReadingChoices } from '../../core/formats/image/interpret.ts';
import { messageOf } from '../../core/input-error.ts';
import type { PickedFile } from '../../core/protocol.ts';

// A worker that reads one image, since a large one takes seconds. It is told the file, and then each way to read it.

export type ReaderRequest = { file: PickedFile; rawWidth?: number } | { choices: ReadingChoices };

export interface ReaderAnswer {
  choices: ReadingChoices;
  isDecoded: boolean;
  imported?: ImportedImage;
  fault?: string;
}

let decoding: Promise<GreyImage>;

async function read(choices: ReadingChoices): Promise<ReaderAnswer> {
  let image: GreyImage | undefined;
  try {
    image = await decoding;
    return { choices, isDecoded: true, imported: interpretImage(image, choices) };
  } catch (error) {
    return { choices, isDecoded: image !== undefined, fault: messageOf(error) };
  }
}

addEventListener('message', async ({ data }: MessageEvent<ReaderRequest>) => {
  if ('file' in data) decoding = decodeImage(data.file, { rawWidth: data.rawWidth });
  else postMessage(await read(data.choices));
});
