/** Text that Markdown shows as it is, on one line. GitHub's additions and bare addresses are disarmed too. */
export function plain(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/[\\`*_[\]<>|~#&$@^{}=]|:(?=\S)|(?<=www)\.|^[-+]|(?<=^\d+)[.)]/gi, '\\$&');
}

/** Nothing at all if there are no blocks. */
export function section(heading: string, blocks: string[]): string {
  return blocks.length > 0 ? `${[heading, ...blocks].join('\n\n')}\n\n` : '';
}

/** No block at all if there are no items. */
export function list(items: string[]): string[] {
  return items.length > 0 ? [items.map((item) => `- ${item}`).join('\n')] : [];
}
