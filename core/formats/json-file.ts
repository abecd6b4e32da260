import { InputError, messageOf } from '../input-error.ts';

/** Twice what the deepest query needs. */
export const DEEPEST_JSON = 64;

const [QUOTE, BACKSLASH, ...BRACKETS] = new TextEncoder().encode('"\\[]{}');
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = BRACKETS;
/** A brace, or a string and the colon that makes it a key. */
const BRACE_OR_STRING = /[{}]|("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?/g;

/** Looks before any parsing, which takes some fifty bytes of memory for each bracket. */
export function nestsTooDeep(bytes: Uint8Array): boolean {
  for (let at = 0, depth = 0, isInString = false; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) isInString = !isInString;
    else if (isInString) at += Number(byte === BACKSLASH);
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
    else if ((byte === OPEN_LIST || byte === OPEN_OBJECT) && ++depth > DEEPEST_JSON) return true;
  }
  return false;
}

function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError('The file is not text in UTF-8. If it is JSON, save it again with UTF-8 as its encoding.');
  }
}

function parseText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(
      `The file is not JSON: ${messageOf(error).replace(/[\s\p{Cc}]+/gu, ' ')}. Save it as plain text in UTF-8, with straight quotes, no comments and no comma after a last item.`,
    );
  }
}

/** Of two values for one key, JSON keeps the last and says nothing. */
function checkKeysDiffer(json: string): void {
  const objects: Set<string>[] = [];
  for (const { 0: token, 1: key, 2: colon, index } of json.matchAll(BRACE_OR_STRING)) {
    if (token === '{') objects.push(new Set());
    if (token === '}') objects.pop();
    if (!colon) continue;
    const keys = objects[objects.length - 1];
    if (keys.has(key)) {
      const line = json.slice(0, index).split('\n').length;
      throw new InputError(`Line ${line} gives ${key} a second time in one object. Keep only one of them.`);
    }
    keys.add(key);
  }
}

/** The value in a file that someone may have typed. */
export function parseJsonFile(bytes: Uint8Array): unknown {
  const text = decodeText(bytes);
  if (text.trim() === '') throw new InputError('The file is empty.');
  if (nestsTooDeep(bytes)) throw new InputError(`The file's brackets nest more than ${DEEPEST_JSON} deep.`);
  const value = parseText(text);
  checkKeysDiffer(text);
  return value;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** An object with the words in some of its fields as a list has them, however they were cased or spaced. */
export function withPlainWords<Given>(given: Given, fields: readonly string[]): Given {
  if (!isRecord(given)) return given;
  const plain: Record<string, unknown> = { ...given };
  for (const field of fields) if (typeof given[field] === 'string') plain[field] = given[field].trim().toLowerCase();
  return plain as Given;
}
