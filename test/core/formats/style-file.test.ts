import { expect, test } from 'vitest';
import { STYLES } from '../../../core/cartography/styles.ts';
import { decodeStyle, encodeStyle } from '../../../core/formats/style-file.ts';

const read = (text: string) => decodeStyle(new TextEncoder().encode(text));

test.each(Object.entries(STYLES))('the %s style comes back from its file', (_name, style) => {
  expect(read(encodeStyle(style))).toEqual(style);
});

test('a file need give only what differs, as people type it', () => {
  const style = read(
    '\uFEFF{ "base": "Parchment",\r\n "river": { "color": " #0AF" }, "text": { "town": { "halo": null } } }',
  );
  expect(style).toEqual({
    ...STYLES.parchment,
    river: { ...STYLES.parchment.river, color: 0x00aaff },
    text: { ...STYLES.parchment.text, town: { ...STYLES.parchment.text.town, halo: undefined } },
  });
});

test.each([
  ['{', 'not JSON'],
  ['[]', 'not a style'],
  ['{"base": "neon"}', 'base must be one of atlas'],
  ['{"rivers": {}}', 'no "rivers"'],
  ['{"river": {"color": "blue"}}', 'river.color must be a colour'],
  ['{"river": {"width": 1e9}}', 'river.width must be a number from 0 to 12'],
  ['{"river": null}', 'river is not of the right form'],
  ['{"text": {"town": {"family": "Comic"}}}', 'text.town.family must be one of alegreya'],
  ['{"tints": {"colors": ["#fff"]}}', 'tints.colors must be 18 colours'],
  ['{"layers": {"roads": "no"}}', 'layers.roads must be true or false'],
])('%s is refused with the cause', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
