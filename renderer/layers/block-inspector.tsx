import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { Card } from '../../core/almanac/card.ts';
import type { Probe } from '../../core/almanac/inspection.ts';
import { meaningOf } from '../../core/cartography/layer-map/legend.ts';
import type { Generator } from '../../core/layers/generator.ts';
import { biomesAtScale, findNode, type Node } from '../../core/layers/stack.ts';
import { CHUNK_BLOCKS, REGION_BLOCKS } from '../../core/minecraft/coordinates.ts';
import {
  BLEND_REACH,
  baseHeights,
  blendHeights,
  chunkSeed,
  chunkWindow,
  surfaceY,
} from '../../core/minecraft/heights.ts';
import { BORDER_BLOCKS, type LayerWorld, type Place } from '../../core/minecraft/layer-world.ts';
import { type Sight, titleOf } from '../../core/minecraft/sights/kinds.ts';
import { locateStructures } from '../../core/minecraft/structures.ts';
import { formatNumber } from '../../core/wording.ts';
import { CardView, InspectorCard } from '../panels/inspector-card.tsx';
import { useApp } from '../store.ts';
import { addPin } from './actions.ts';
import { CellPicture } from './cell-picture.tsx';
import { copyTeleport } from './places.ts';
import { useGenerator } from './use-generator.ts';

/** The game blends its heights from the biomes of the 1:4 map. */
const HEIGHT_CELL_BLOCKS = 4;

function blockOf({ x, y }: Probe): Place {
  return { x: Math.floor(x), z: Math.floor(y) };
}

function cellOf({ x, z }: Place, blocks: number): Place {
  return { x: Math.floor(x / blocks), z: Math.floor(z / blocks) };
}

function formatCell(block: Place, blocks: number): string {
  const { x, z } = cellOf(block, blocks);
  return `${x}, ${z}`;
}

function readCell(generator: Generator, node: Node, block: Place): { title: string; value: number } {
  const area = { ...cellOf(block, node.blocksPerCell), width: 1, height: 1 };
  return { title: meaningOf(node.kind, generator.codes(node, area)[0]).title, value: generator.values(node, area)[0] };
}

function headingOf({ kind, isEstimate }: Sight): Pick<Card, 'kind' | 'text'> {
  if (kind !== 'spawn') return { kind: kind === 'slime_chunk' ? 'Chunk' : 'Structure' };
  const text = 'The game starts here and wanders until it stands on grass. A save gives the true spawn.';
  return { kind: 'World spawn', text: isEstimate ? text : undefined };
}

function blockCard(generator: Generator, block: Place, sight?: Sight): Omit<Card, 'references'> {
  const { title, value } = readCell(generator, biomesAtScale(generator.nodes, 1), block);
  const region = cellOf(block, REGION_BLOCKS);
  const facts: Card['facts'] = [
    ['Block', formatCell(block, 1)],
    ['Chunk', formatCell(block, CHUNK_BLOCKS)],
    ['Region', `r.${region.x}.${region.z}.mca`],
  ];
  if (!sight) return { kind: `Biome ${value}`, title, facts };
  return { ...headingOf(sight), title: titleOf(sight), facts: [...facts, ['Biome', title]] };
}

function layerCard(generator: Generator, node: Node, block: Place): Omit<Card, 'references'> {
  const { title, value } = readCell(generator, node, block);
  return {
    kind: `Layer ${node.layer.id}`,
    title,
    facts: [
      ['Value', String(value)],
      ['Cell', formatCell(block, node.blocksPerCell)],
    ],
  };
}

interface ChunkProps {
  generator: Generator;
  block: Place;
  world: LayerWorld;
}

function ChunkSection({ generator, block, world }: ChunkProps): ReactElement {
  const chunk = cellOf(block, CHUNK_BLOCKS);
  const node = biomesAtScale(generator.nodes, HEIGHT_CELL_BLOCKS);
  const { x, z } = cellOf(block, HEIGHT_CELL_BLOCKS);
  const side = 2 * BLEND_REACH + 1;
  const ids = generator.codes(
    node,
    { x: x - BLEND_REACH, z: z - BLEND_REACH, width: side, height: side },
    HEIGHT_CELL_BLOCKS / node.blocksPerCell,
  );
  const [blended] = blendHeights(baseHeights(world.game.worldType === 'amplified'), ids, 1, 1);
  const corner = { x: chunk.x * CHUNK_BLOCKS, z: chunk.z * CHUNK_BLOCKS, width: 1, height: 1 };
  const isInWorld = Math.max(corner.x, corner.z) < BORDER_BLOCKS;
  const facts: Card['facts'] = [
    ['Seed', String(chunkSeed(chunk.x, chunk.z))],
    ['Slime chunk', isInWorld && locateStructures(world, corner, ['slime_chunk']).length > 0 ? 'Yes' : 'No'],
    ['Blended height', formatNumber(blended, 3)],
    ['Ground near y', formatNumber(surfaceY(blended))],
  ];
  return (
    <CardView card={{ kind: 'Chunk', title: formatCell(block, CHUNK_BLOCKS), facts }}>
      <figure className="chunk-window">
        <CellPicture generator={generator} node={node} area={chunkWindow(chunk.x, chunk.z)} className="cells" />
        <figcaption className="muted">
          The 10 × 10 cells of the 1:4 map whose heights shape the chunk, which is outlined.
        </figcaption>
      </figure>
    </CardView>
  );
}

export function BlockInspector({ world }: { world: LayerWorld }): ReactElement {
  const generator = useGenerator(world);
  const probe = useApp((state) => state.picked ?? state.pointed);
  const isPicked = useApp((state) => state.picked !== null);
  const layer = useApp((state) => state.focus.layer);
  if (!probe) return <InspectorCard />;
  const block = blockOf(probe);
  const card = blockCard(generator, block, probe.sight);
  return (
    <InspectorCard>
      <CardView card={card}>
        {isPicked && (
          <div className="row actions">
            <Button className="button" onPress={() => copyTeleport(block)}>
              Copy /tp
            </Button>
            <Button className="button" onPress={() => addPin(block, card.title)}>
              Add pin
            </Button>
          </div>
        )}
      </CardView>
      {layer && <CardView card={layerCard(generator, findNode(generator.nodes, layer), block)} />}
      <ChunkSection generator={generator} block={block} world={world} />
    </InspectorCard>
  );
}

export function BlockPosition({ pointed }: { pointed: Probe }): ReactElement {
  const block = blockOf(pointed);
  return (
    <span>
      Block {formatCell(block, 1)} · chunk {formatCell(block, CHUNK_BLOCKS)} · region {formatCell(block, REGION_BLOCKS)}
    </span>
  );
}
