import type { Properties } from '../telling.ts';

/** XML cannot hold most control characters in any form, and turns a bare line break in an attribute into a space. */
function escapeXml(text: string): string {
  return text
    .replace(/[^\t\n\r\u{20}-\u{D7FF}\u{E000}-\u{FFFD}\u{10000}-\u{10FFFF}]/gu, '\uFFFD')
    .replace(/[&<>"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function attributes(values: Properties): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}="${escapeXml(String(value))}"`)
    .join(' ');
}

function typeOf(value: Properties[string]): string {
  if (typeof value === 'number') return Number.isInteger(value) ? 'int' : 'float';
  return typeof value === 'boolean' ? 'bool' : 'string';
}

export function propertiesElement(properties: Properties): string {
  const elements = Object.entries(properties)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => `<property ${attributes({ name, type: typeOf(value), value })}/>`);
  return `<properties>${elements.join('')}</properties>`;
}
