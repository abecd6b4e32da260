import { FolderOpen, Save, X } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useRef } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import type { Generator } from '../../core/layers/generator.ts';
import type { Node } from '../../core/layers/stack.ts';
import { type LayerWorld, type Place, stackOf } from '../../core/minecraft/layer-world.ts';
import { formatNumber } from '../../core/wording.ts';
import { IconButton } from '../controls/icon-button.tsx';
import { shell } from '../engine.ts';
import { useApp } from '../store.ts';
import { middleOf, selectLayer, toggleLayers } from './actions.ts';
import { CellPicture } from './cell-picture.tsx';
import { GraphCell } from './graph-cell.tsx';
import { LayerEditor } from './layer-editor.tsx';
import { layOutGraph } from './stack-graph.ts';
import { useGenerator } from './use-generator.ts';

const THUMBNAIL_CELLS = 48;

function LayerSummary({ generator, node, middle }: { generator: Generator; node: Node; middle: Place }): ReactElement {
  const { layer, rule, blocksPerCell, isUsed } = node;
  const [x, z] = [middle.x, middle.z].map((blocks) => Math.floor(blocks / blocksPerCell) - THUMBNAIL_CELLS / 2);
  const state = layer.off ? 'off' : isUsed ? `1:${formatNumber(blocksPerCell)}` : 'unused';
  return (
    <>
      <CellPicture
        generator={generator}
        node={node}
        area={{ x, z, width: THUMBNAIL_CELLS, height: THUMBNAIL_CELLS }}
        className="cells"
      />
      <div className="words">
        <div className="row">
          <strong className="grow">{layer.id}</strong>
          <span className="muted">{state}</span>
        </div>
        <p className="muted">{rule.summary}</p>
      </div>
    </>
  );
}

function StackHeader({ world }: { world: LayerWorld }): ReactElement {
  return (
    <header className="row">
      <h2 className="grow">{world.stack ? 'Edited stack' : `Minecraft ${world.game.version}'s stack`}</h2>
      <IconButton
        icon={FolderOpen}
        label="Open a stack"
        onPress={() => shell.ask({ type: 'open-small', kind: 'stack' })}
      />
      <IconButton
        icon={Save}
        label="Save the stack"
        onPress={() => shell.ask({ type: 'save-small', kind: 'stack', stack: stackOf(world) })}
      />
      <IconButton icon={X} label="Close the layers" onPress={toggleLayers} />
    </header>
  );
}

/** The stack as the graph that it is. Selecting a layer shows it on the map and opens it for editing. */
export function StackPanel({ world }: { world: LayerWorld }): ReactElement {
  const generator = useGenerator(world);
  const list = useRef<HTMLDivElement>(null);
  const selected = useApp((state) => state.focus.layer);
  const frame = useApp((state) => state.restingFrame);
  const rows = useMemo(() => layOutGraph(generator.nodes), [generator]);
  const laneCount = 1 + Math.max(...rows.flatMap(({ lane, outgoing }) => [lane, ...outgoing]));
  const node = generator.nodes.find(({ layer }) => layer.id === selected);
  useEffect(() => {
    // The list renders its rows a step after this component does.
    if (node)
      requestAnimationFrame(() => list.current?.querySelector('[data-selected]')?.scrollIntoView({ block: 'nearest' }));
  }, [node]);
  return (
    <aside className="dock stack" aria-label="Layers">
      <StackHeader world={world} />
      <ListBox
        ref={list}
        className="layer-list"
        aria-label="Stack"
        selectionMode="single"
        selectionBehavior="replace"
        selectedKeys={selected ? [selected] : []}
        onSelectionChange={(keys) => selectLayer([...keys][0] as string | undefined)}
      >
        {generator.nodes.map((item, index) => (
          <ListBoxItem
            key={item.layer.id}
            id={item.layer.id}
            textValue={item.layer.id}
            className={item.layer.off || !item.isUsed ? 'layer idle' : 'layer'}
          >
            <GraphCell row={rows[index]} laneCount={laneCount} />
            <LayerSummary generator={generator} node={item} middle={frame ? middleOf(frame) : world.view} />
          </ListBoxItem>
        ))}
      </ListBox>
      {node ? (
        <LayerEditor node={node} nodes={generator.nodes} />
      ) : (
        <p className="hint muted">Select a layer to see it on the map and edit it. [ and ] step through the stack.</p>
      )}
    </aside>
  );
}
