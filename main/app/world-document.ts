import { join, parse } from 'node:path';
import type { Blueprint, DocumentState } from '../../core/protocol.ts';
import { rollSeed } from '../../core/random/seed.ts';
import { USUAL_YEARS } from '../../core/regions/years.ts';
import { originalPathOf } from '../engine/backups.ts';
import type { Revision } from '../engine/open-world.ts';
import type { Autosave } from './autosave.ts';
import type { Home } from './recovery.ts';

const LONGEST_SUGGESTION = 50;

export function freshBlueprint(): Blueprint {
  return { recipe: { seed: rollSeed(), settings: {}, years: USUAL_YEARS } };
}

function nameOfBlueprint(blueprint: Blueprint | undefined): string {
  if (blueprint && 'game' in blueprint) return blueprint.level?.name || `Seed ${blueprint.game.seed}`;
  return `World ${blueprint?.recipe.seed ?? ''}`;
}

/** Which file the open world belongs to, and whether it has changed since it was there. */
export class WorldDocument {
  home: Home | undefined;
  current: Revision | undefined;
  /** The world as it was last saved, opened or newly made. */
  keptId: string | undefined;
  /** The engine is making a change. */
  isChanging: boolean = false;
  /** The engine has died, and the world is not yet back. */
  isLost: boolean = false;
  private isTyping: boolean = false;

  constructor(
    readonly autosave: Autosave,
    private readonly onState: (state: DocumentState) => void,
  ) {}

  get state(): DocumentState {
    const blueprint = this.current?.blueprint;
    const levelName = blueprint && 'game' in blueprint ? blueprint.level?.name : undefined;
    return {
      name: this.home ? parse(this.home.path).name : levelName || 'Untitled world',
      hasUnsavedChanges: this.isChanging || this.isTyping || this.current?.id !== this.keptId,
    };
  }

  /** Whether the window can go with nothing to ask, and no recovery still to remove. */
  get isAtRest(): boolean {
    return !this.state.hasUnsavedChanges && !this.autosave.written;
  }

  /** For a save or an export: a path or a name, without an extension. */
  get suggestion(): string {
    const original = this.home && parse(originalPathOf(this.home.path));
    if (original) return join(original.dir, original.name);
    // A text seed may hold anything, and most systems forbid some of it in a name.
    return nameOfBlueprint(this.current?.blueprint)
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .slice(0, LONGEST_SUGGESTION)
      .trim();
  }

  noteChange(revision: Revision | null, isChanging: boolean): void {
    this.current = revision ?? this.current;
    this.isChanging = isChanging;
    const { current, home } = this;
    this.autosave.follow(current && current.id !== this.keptId ? { revisionId: current.id, home } : undefined);
    this.onState(this.state);
  }

  /** Asking about changes takes the focus from the field, which then hands over its text in time to be saved. */
  noteTyping(isTyping: boolean): void {
    this.isTyping = isTyping;
    this.onState(this.state);
  }

  noteSave(revisionId: string, home: Home): void {
    this.home = home;
    this.keptId = revisionId;
    this.noteChange(null, this.isChanging);
  }

  /** Takes the world that the engine has just made or opened. False if there is none, because that was cancelled. */
  replace(revision: Revision | null, home?: Home, isKept: boolean = true): boolean {
    if (!revision) return false;
    this.home = home;
    this.keptId = isKept ? revision.id : undefined;
    this.isLost = false;
    this.noteChange(revision, false);
    return true;
  }
}
