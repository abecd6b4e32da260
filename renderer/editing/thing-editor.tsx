import { Dice5, EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { Entry } from '../../core/editing/catalogue.ts';
import { isLore, keyOf, LORE, type Reference, type Tag, type Target } from '../../core/editing/marks.ts';
import { Check } from '../controls/check.tsx';
import { IconButton } from '../controls/icon-button.tsx';
import { UnfoldLink } from '../controls/unfold-link.tsx';
import { useConsult, useYear } from '../regions/consult.ts';
import { regionOf, useApp } from '../store.ts';
import { makeEdit, showLatestYear } from './actions.ts';
import { NameInput, NoteArea } from './text-fields.tsx';
import { chooseTool, useTools } from './tools.ts';
import { useNaming } from './use-naming.ts';

interface Props {
  thing: Entry & { tag: Tag };
}

/** What moving each sort of thing is called. */
const MOVES: Partial<Record<Target, string>> = {
  settlement: 'Move',
  state: 'Move capital',
  road: 'Reroute',
  pin: 'Move',
  label: 'Move',
};
const REMOVABLE: readonly Target[] = ['settlement', 'state', 'road', 'landmark', 'pin', 'label'];
const LOCKABLE: readonly Target[] = ['settlement', 'state'];
/** Their names always hold in every year. */
const TIMELESS: readonly Target[] = ['road', 'pin', 'label', ...LORE];

function NameFields({ thing: { target, id, name, tag } }: Props): ReactElement {
  const hasPast = useYear() > 0 && !TIMELESS.includes(target);
  const renaming = { type: 'rename', target, id, inEveryYear: tag.isNamedInEveryYear } as const;
  const input = useNaming({ target, id });
  return (
    <>
      <div className="row">
        <NameInput
          ref={input}
          className="grow"
          aria-label="Name"
          value={name}
          write={(typed, sittingId) => makeEdit({ ...renaming, name: typed }, sittingId)}
        />
        <IconButton icon={Dice5} label="Roll a new name" onPress={() => makeEdit(renaming)} />
      </div>
      {hasPast && tag.name && (
        <Check
          label="Use this name in earlier years too"
          isSelected={tag.isNamedInEveryYear === true}
          onChange={(inEveryYear) => makeEdit({ ...renaming, name, inEveryYear })}
        />
      )}
    </>
  );
}

function startMoving({ target, id, name }: Entry): void {
  chooseTool('select');
  useTools.setState({ moving: { target, id, name } });
  useApp.setState({ panel: 'edit', showsSettings: true });
}

async function remove({ target, id }: Entry): Promise<void> {
  if (await makeEdit({ type: 'remove', target, id })) useApp.setState({ picked: null });
}

function Switches({ thing: { target, id, tag } }: Props): ReactElement {
  return (
    <>
      <Check
        label="Secret from players"
        isSelected={tag.isSecret === true}
        onChange={(isSecret) => makeEdit({ type: 'annotate', target, id, isSecret })}
      />
      {LOCKABLE.includes(target) && (
        <Check
          label="Locked against history and rerolls"
          isSelected={tag.isLocked === true}
          onChange={(isLocked) => makeEdit({ type: 'annotate', target, id, isLocked })}
        />
      )}
      {target !== 'road' && !isLore(target) && (
        <Check
          label="Label hidden"
          isSelected={tag.isLabelHidden === true}
          onChange={(isHidden) => makeEdit({ type: 'place-label', target, id, isHidden, ...tag.labelAt })}
        />
      )}
    </>
  );
}

function ThingFields({ thing }: Props): ReactElement {
  const { target, id, tag } = thing;
  return (
    <div className="thing-editor">
      <NameFields thing={thing} />
      <NoteArea
        value={tag.note ?? ''}
        write={(note, sittingId) => makeEdit({ type: 'annotate', target, id, note }, sittingId)}
      />
      <Switches thing={thing} />
      <div className="row">
        {MOVES[target] && (
          <Button className="button" onPress={() => startMoving(thing)}>
            {MOVES[target]}
          </Button>
        )}
        {tag.labelAt && (
          <Button className="button" onPress={() => makeEdit({ type: 'place-label', target, id })}>
            Reset label
          </Button>
        )}
        {REMOVABLE.includes(target) && (
          <Button className="button" onPress={() => remove(thing)}>
            Remove
          </Button>
        )}
      </div>
    </div>
  );
}

function ThingFold({ thing }: Props): ReactElement {
  const year = useYear();
  const isLatest = useApp((state) => regionOf(state)?.recipe.years === year);
  const isOpen = useTools((state) => isLatest && state.editing === keyOf(thing));
  const toggle = (): void => {
    showLatestYear();
    useTools.setState({ editing: isOpen ? undefined : keyOf(thing) });
  };
  const subject = thing.target === 'feature' ? thing.name : thing.kind.replace(/.* route$/, 'route');
  return (
    <>
      {!isOpen && thing.tag.isSecret && (
        <p className="row secret">
          <EyeOff size={13} aria-hidden />
          Secret {thing.kind.replace('-', ' ')}
        </p>
      )}
      {!isOpen && thing.tag.note && <p className="note">{thing.tag.note}</p>}
      <UnfoldLink label={`Edit ${subject}`} isOpen={isOpen} onPress={toggle} />
      {isOpen && <ThingFields thing={thing} />}
    </>
  );
}

/** The notes and the editors of the things on one of the inspector's cards. */
export function ThingEditors({ references }: { references: Reference[] }): ReactElement {
  const things = useConsult('describe', [useYear(), references]) ?? [];
  return (
    <>
      {things.map((thing) => (
        <ThingFold key={keyOf(thing)} thing={thing} />
      ))}
    </>
  );
}
