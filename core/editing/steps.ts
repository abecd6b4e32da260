import type { AnyWorld } from '../formats/world-file.ts';
import { lastKeptYear } from '../regions/pipeline.ts';
import { type Difference, differenceOf } from './difference.ts';
import type { Plan } from './remake.ts';

const MOST_STEPS = 500;

export type Direction = 'undo' | 'redo';

/** The way back to another state of a world: what differs or, where nearly everything does, how to make it again. */
export type Way = { difference: Difference | undefined } | { plan: Plan };

export interface Step {
  title: string;
  way: Way;
  /** Names the state that it leads to. */
  revisionId: string;
  sittingId?: string;
}

/** What the next undo and the next redo would do. */
export type StepTitles = Partial<Record<Direction, string>>;

export function wayBetween(from: AnyWorld, to: AnyWorld): Way {
  const isMadeAnew = 'recipe' in from && 'recipe' in to && lastKeptYear(to.recipe, from.recipe) < 0;
  return isMadeAnew ? { plan: { recipe: to.recipe, deeds: to.deeds } } : { difference: differenceOf(from, to) };
}

/** The steps that can be undone and redone. */
export class Steps {
  private readonly stacks: Record<Direction, Step[]> = { undo: [], redo: [] };

  get titles(): StepTitles {
    return { undo: this.next('undo')?.title, redo: this.next('redo')?.title };
  }

  next(direction: Direction): Step | undefined {
    return this.stacks[direction].at(-1);
  }

  /** Notes the way back from something that has just been done. It takes the place of the same sitting's earlier step. */
  add(back: Step): void {
    if (back.sittingId && back.sittingId === this.next('undo')?.sittingId) this.stacks.undo.pop();
    this.stacks.redo = [];
    if (this.stacks.undo.push(back) > MOST_STEPS) this.stacks.undo.shift();
  }

  /** Notes that the next step in a direction has been taken, and the way back from it. */
  take(direction: Direction, back: Omit<Step, 'title'>): void {
    const { title } = this.stacks[direction].pop() as Step;
    this.stacks[direction === 'undo' ? 'redo' : 'undo'].push({ ...back, title });
  }
}
