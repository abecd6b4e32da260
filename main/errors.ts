import { messageOf } from '../core/input-error.ts';

/** A message of birpc's, which carries any error in `e`. */
interface Message {
  e?: { name?: string; message?: string; code?: string };
}

/** Cloning an error between threads or processes keeps only its message. These two carry its name and code as well. */
export const KEEPING_ERRORS = {
  serialize(message: Message): Message {
    return message.e
      ? { ...message, e: { name: message.e.name, message: message.e.message, code: message.e.code } }
      : message;
  },
  deserialize(message: Message): Message {
    return message.e ? { ...message, e: Object.assign(new Error(), message.e) } : message;
  },
};

/** The message of a failure to open a file, without the path that leads it. */
export function causeOf(error: unknown): string {
  return messageOf(error).replace(/^Cannot open ".*?"\. /s, '');
}
