import type { ReactElement } from 'react';
import type { Source } from '../../core/regions/source.ts';
import { changeSettings } from '../regions/actions.ts';
import { recipeOf, useApp } from '../store.ts';
import { MapWidthField } from './world-fields.tsx';

const ORIGINS: Readonly<Record<Source['kind'], { title: string; about: string }>> = {
  image: {
    title: 'From a heightmap',
    about: 'A new seed keeps the land. Its sea level and highest peak are under Heights.',
  },
  sketch: {
    title: 'From a sketch',
    about: 'A new seed keeps the coasts and raises other mountains. The highest peak is under Heights.',
  },
  layers: {
    title: 'From a Minecraft map',
    about: 'A new seed keeps the coasts and biomes. Point at a place for its block coordinates.',
  },
};

/** Stands in the World panel in place of the templates. */
export function SourceSettings({ kind }: { kind: Source['kind'] }): ReactElement {
  const settings = useApp((state) => recipeOf(state)?.settings);
  return (
    <section className="source-settings">
      <h2 className="heading">{ORIGINS[kind].title}</h2>
      <p className="muted">{ORIGINS[kind].about}</p>
      {settings && <MapWidthField size={settings} onChange={changeSettings} />}
    </section>
  );
}
