import { explainStructure, placeStructures } from '../../regions/imported/structures.ts';
import { LAND } from '../../regions/world.ts';
import { type Age, add } from '../age.ts';
import { definePass, type Pass } from '../pass.ts';
import { coinLandmarkName } from '../places.ts';

const NOUNS = {
  desert_pyramid: 'Pyramid',
  jungle_temple: 'Temple',
  swamp_hut: 'Hut',
  igloo: 'Igloo',
  monument: 'Monument',
};

type Built = keyof typeof NOUNS;

function mark(age: Age, kind: 'temple' | 'monument', kinds: Built[], suits: (cell: number) => boolean): void {
  for (const { structure, cell } of placeStructures(age.world.mesh, age.world.source, kinds, suits)) {
    const name = `${coinLandmarkName(age, cell)} ${NOUNS[structure.kind as Built]}`;
    add(age, 'landmarks', { kind, cell, name, reason: explainStructure(structure) });
  }
}

/** In an atlas of a Minecraft map, the seed's temples and monuments are there from the founding. */
export const templesPass: Pass = definePass({
  id: 'temples',
  found(age) {
    const { surface } = age.world;
    const isOpenLand = (cell: number): boolean => surface[cell] === LAND && !age.works.townAt.has(cell);
    mark(age, 'temple', ['desert_pyramid', 'jungle_temple', 'swamp_hut', 'igloo'], isOpenLand);
    mark(age, 'monument', ['monument'], (cell) => surface[cell] !== LAND);
  },
});
