import { ArrowDown, ArrowUp, Map as MapIcon, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { canShowChanges } from '../../core/cartography/layer-map/changes.ts';
import { samplingFor } from '../../core/cartography/layer-map/sampling.ts';
import { RULES, type RuleName } from '../../core/layers/rules.ts';
import type { Layer, Node } from '../../core/layers/stack.ts';
import { addLayer, changeLayer, freeId, moveEarlier, moveLater, removeLayer } from '../../core/layers/stack-edits.ts';
import { MOST_CHANCE } from '../../core/layers/stack-schema.ts';
import { Check } from '../controls/check.tsx';
import { Choice } from '../controls/choice.tsx';
import { IconButton } from '../controls/icon-button.tsx';
import { MenuButton } from '../controls/menu-button.tsx';
import { NumberInput } from '../controls/number-input.tsx';
import { optionsIn, optionsOf } from '../controls/options.ts';
import { useCamera } from '../map/remote.ts';
import { useApp } from '../store.ts';
import { changeFocus, changeStack, selectLayer } from './actions.ts';
import { BiomeLists } from './biome-lists.tsx';

interface Props {
  node: Node;
  nodes: readonly Node[];
}

function RuleFields({ node, nodes }: Props): ReactElement {
  const { layer, rule } = node;
  const { chance, biomes } = { ...rule.defaults, ...layer };
  const change = (changes: Partial<Layer>): boolean => changeStack((stack) => changeLayer(stack, layer.id, changes));
  const candidatesFor = (place: number): string[] =>
    nodes
      .slice(0, nodes.indexOf(node))
      .filter((other) => other.layer.id === layer.parents[place] || rule.takes[place].includes(other.kind))
      .map((other) => other.layer.id);
  return (
    <>
      {layer.parents.map((parent, place) => (
        <Choice
          key={place}
          label={place === 0 ? 'Parent' : 'Second parent'}
          options={optionsOf(candidatesFor(place), String)}
          value={parent}
          onChange={(id) => change({ parents: layer.parents.with(place, id) })}
        />
      ))}
      {rule.draws && (
        <NumberInput
          label={layer.salt === null ? 'Salt (this layer has no seed)' : 'Salt'}
          value={layer.salt ?? Number.NaN}
          onChange={(salt) => change({ salt })}
        />
      )}
      {chance !== undefined && (
        <NumberInput
          label="Chance, one in"
          value={chance}
          least={1}
          most={MOST_CHANCE}
          onChange={(typed) => change({ chance: typed })}
        />
      )}
      {biomes && !layer.fixedBiome && <BiomeLists lists={biomes} onChange={(lists) => change({ biomes: lists })} />}
    </>
  );
}

/** Says so when the map is zoomed too far out to run this layer. */
function StandInNote({ node, nodes }: Props): ReactElement | null {
  const shown = useCamera(
    ({ pointsPerUnit }) => samplingFor(nodes, 1 / (pointsPerUnit * devicePixelRatio), node.layer.id).node,
  );
  return shown === node ? null : (
    <p className="caution">Zoom in to see this layer. The map shows {shown.layer.id}, which comes before it.</p>
  );
}

function EditorHeading({ node }: { node: Node }): ReactElement {
  const { id } = node.layer;
  return (
    <div className="row">
      <h3 className="grow">{node.rule.title}</h3>
      <IconButton icon={ArrowUp} label="Run it sooner" onPress={() => changeStack((stack) => moveEarlier(stack, id))} />
      <IconButton icon={ArrowDown} label="Run it later" onPress={() => changeStack((stack) => moveLater(stack, id))} />
      <IconButton
        icon={Trash2}
        label="Remove the layer"
        onPress={() => changeStack((stack) => removeLayer(stack, id))}
      />
      <IconButton icon={MapIcon} label="Show the finished map" onPress={() => selectLayer(undefined)} />
    </div>
  );
}

export function LayerEditor({ node, nodes }: Props): ReactElement {
  const { id, off, parents } = node.layer;
  const marksChanges = useApp((state) => state.focus.marksChanges);
  const add = (rule: RuleName): void => {
    const layers = nodes.map(({ layer }) => layer);
    if (changeStack((stack) => addLayer(stack, id, rule))) selectLayer(freeId(layers, rule));
  };
  const fitting = optionsIn(RULES).filter((option) => RULES[option.id].takes[0]?.includes(node.kind) ?? true);
  return (
    <section className="editor fields" aria-label="Layer editor">
      <EditorHeading node={node} />
      <StandInNote node={node} nodes={nodes} />
      <div className="row spread">
        {parents.length > 0 && (
          <Check
            label="On"
            isSelected={!off}
            onChange={(isOn) => changeStack((stack) => changeLayer(stack, id, { off: !isOn || undefined }))}
          />
        )}
        {canShowChanges(node) && (
          <Check
            label="Fade what it left unchanged"
            isSelected={marksChanges}
            onChange={(isOn) => changeFocus({ marksChanges: isOn })}
          />
        )}
      </div>
      <RuleFields node={node} nodes={nodes} />
      <MenuButton label="Add a layer after this" options={fitting} onChoose={add} />
    </section>
  );
}
