import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { BiomeName } from '../../core/layers/biomes.ts';
import { canGenerate, releaseOf, type Version } from '../../core/minecraft/game.ts';
import {
  DEEPEST_NESTING,
  FARTHEST_BLOCKS,
  isWish,
  partsOf,
  type Query,
  subjectOf,
  type Wish,
} from '../../core/minecraft/search/query.ts';
import { SIGHTS } from '../../core/minecraft/sights/kinds.ts';
import { placementOf, STRUCTURE_KINDS, type StructureKind } from '../../core/minecraft/structures/rules.ts';
import { Choice } from '../controls/choice.tsx';
import { IconButton } from '../controls/icon-button.tsx';
import { MenuButton } from '../controls/menu-button.tsx';
import { NumberInput } from '../controls/number-input.tsx';
import { type Option, optionsIn, optionsOf } from '../controls/options.ts';
import { BIOME_OPTIONS } from '../layers/biome-options.ts';

type Group = Exclude<Query, Wish | { not: Query }>;

interface Props<Condition = Query> {
  query: Condition;
  version: Version;
  depth: number;
  onChange(query: Query): void;
  /** Absent for the last of a group. */
  onRemove?(): void;
}

const PRESENCES = { has: { title: 'Has' }, lacks: { title: 'Has no' } };
const MODES = {
  all: { title: 'All of' },
  any: { title: 'Any of' },
  'not any': { title: 'None of' },
  'not all': { title: 'Not all of' },
};
const ADDITIONS = {
  biome: { title: 'Biome', query: { biome: 'jungle', within: 512 } },
  structure: { title: 'Structure', query: { structure: 'village', within: 256 } },
  group: { title: 'Group of conditions', query: { any: [{ biome: 'jungle', within: 512 }] } },
} satisfies Record<string, { title: string; query: Query }>;

function negated(query: Query, isNegated: boolean): Query {
  return isNegated ? { not: query } : query;
}

/** What the version has, and whatever is already chosen. */
function subjectsFor(wish: Wish, version: Version): Option<string>[] {
  const chosen = subjectOf(wish);
  if ('biome' in wish) return BIOME_OPTIONS.filter(({ id }) => id === chosen || canGenerate(version, id));
  const kinds = STRUCTURE_KINDS.filter((kind) => kind === chosen || placementOf(kind, releaseOf(version)));
  return optionsOf(kinds.sort(), (kind) => SIGHTS[kind].title);
}

/** A new group and its conditions are two more levels, and every level may have a `not` around it. */
function hasRoomForGroup(depth: number): boolean {
  return 2 * (depth + 2) < DEEPEST_NESTING;
}

function WishEditor({
  query,
  isNegated,
  version,
  onChange,
  onRemove,
}: Props<Wish> & { isNegated: boolean }): ReactElement {
  const { within } = query;
  const change = (wish: Wish): void => onChange(negated(wish, isNegated));
  const changeSubject = (name: string): void =>
    change('biome' in query ? { biome: name as BiomeName, within } : { structure: name as StructureKind, within });
  return (
    <div className="row wish">
      <Choice
        label="Presence"
        hidesLabel
        options={optionsIn(PRESENCES)}
        value={isNegated ? 'lacks' : 'has'}
        onChange={(presence) => onChange(negated(query, presence === 'lacks'))}
      />
      <Choice
        label={'biome' in query ? 'Biome' : 'Structure'}
        hidesLabel
        options={subjectsFor(query, version)}
        value={subjectOf(query)}
        onChange={changeSubject}
      />
      <NumberInput
        label="within"
        unit="blocks"
        value={within}
        least={1}
        most={FARTHEST_BLOCKS}
        onChange={(blocks) => change({ ...query, within: blocks })}
      />
      <IconButton icon={X} label="Remove the condition" isDisabled={!onRemove} onPress={() => onRemove?.()} />
    </div>
  );
}

function GroupEditor({
  query,
  isNegated,
  version,
  depth,
  onChange,
  onRemove,
}: Props<Group> & { isNegated: boolean }): ReactElement {
  const parts = partsOf(query);
  const mode = `${isNegated ? 'not ' : ''}${'all' in query ? 'all' : 'any'}` as keyof typeof MODES;
  const change = (newParts: Query[], newMode: string = mode): void =>
    onChange(negated(newMode.endsWith('all') ? { all: newParts } : { any: newParts }, newMode.startsWith('not')));
  const additions = optionsIn(ADDITIONS).filter(({ id }) => id !== 'group' || hasRoomForGroup(depth));
  return (
    <fieldset className="fields condition-group" aria-label={MODES[mode].title}>
      <div className="row">
        <Choice
          label="Combination"
          hidesLabel
          options={optionsIn(MODES)}
          value={mode}
          onChange={(chosen) => change(parts, chosen)}
        />
        <MenuButton
          label="Add"
          options={additions}
          onChoose={(addition) => change([...parts, ADDITIONS[addition].query])}
        />
        {onRemove && <IconButton icon={X} label="Remove the group" onPress={onRemove} />}
      </div>
      {parts.map((part, index) => (
        <ConditionEditor
          key={index}
          query={part}
          version={version}
          depth={depth + 1}
          onChange={(changed) => change(parts.with(index, changed))}
          onRemove={parts.length > 1 ? () => change(parts.toSpliced(index, 1)) : undefined}
        />
      ))}
    </fieldset>
  );
}

/** A `not` is shown as part of what it negates. The outermost condition is always a group, so that more can be added. */
export function ConditionEditor(props: Props): ReactElement {
  let [inner, isNegated] = [props.query, false];
  while ('not' in inner) [inner, isNegated] = [inner.not, !isNegated];
  if (!isWish(inner)) return <GroupEditor {...props} query={inner} isNegated={isNegated} />;
  if (props.depth === 0) return <GroupEditor {...props} query={{ all: [props.query] }} isNegated={false} />;
  return <WishEditor {...props} query={inner} isNegated={isNegated} />;
}
