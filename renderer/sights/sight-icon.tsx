import type { ReactElement } from 'react';
import { cssColor } from '../../core/cartography/color.ts';
import { ICON_RADIUS, iconPaths } from '../../core/cartography/layer-map/icon-art.ts';
import type { SightKind } from '../../core/minecraft/sights/kinds.ts';

/** An odd number, which puts the origin in the middle of a pixel, as on the map. */
const SIDE = 2 * ICON_RADIUS + 1;

export function SightIcon({ kind }: { kind: SightKind }): ReactElement {
  return (
    <svg
      className="sight-icon"
      width={SIDE}
      height={SIDE}
      viewBox={`${-SIDE / 2} ${-SIDE / 2} ${SIDE} ${SIDE}`}
      aria-hidden
    >
      {iconPaths(kind).map(({ lines, fill, stroke }) => {
        const outline = lines.map((line) => `M${line.join(' ')}`).join('');
        return (
          <path
            key={`${outline} ${stroke?.width}`}
            d={outline}
            fill={fill === undefined ? 'none' : cssColor(fill)}
            stroke={stroke && cssColor(stroke.color)}
            strokeWidth={stroke?.width}
            strokeOpacity={stroke?.opacity}
          />
        );
      })}
    </svg>
  );
}
