import * as z from 'zod/mini';

// What the user has written on a world. Marks hold in every year.

const PLACES = ['settlement', 'state', 'river', 'feature', 'landmark', 'road', 'pin', 'label', 'map'] as const;
export const LORE = ['ruler', 'war', 'plague', 'language'] as const;
export const TARGETS = [...PLACES, ...LORE] as const;
export type Lore = (typeof LORE)[number];
export type Target = (typeof TARGETS)[number];

export function isLore(target: Target): target is Lore {
  return (LORE as readonly Target[]).includes(target);
}

/** One thing in a world. The map itself has the id 0. */
export interface Reference {
  target: Target;
  id: number;
}

const point = z.object({ x: z.number(), y: z.number() });

const tag = z.partial(
  z.object({
    /** The name that the user gave it. */
    name: z.string(),
    isNamedInEveryYear: z.boolean(),
    note: z.string(),
    isSecret: z.boolean(),
    /** History leaves a locked town standing and a locked state within its borders. */
    isLocked: z.boolean(),
    isLabelHidden: z.boolean(),
    /** Where its name was dragged to, in km. */
    labelAt: point,
  }),
);

/** A pin or a free label. */
const placard = z.extend(point, { id: z.int(), target: z.enum(['pin', 'label']), name: z.string(), size: z.number() });

export const MARKS = z.object({ tags: z.record(z.string(), tag), placards: z.array(placard) });

export type Tag = z.infer<typeof tag>;
export type Placard = z.infer<typeof placard>;
export type Marks = z.infer<typeof MARKS>;

export const NO_MARKS: Marks = { tags: {}, placards: [] };

export function keyOf({ target, id }: Reference): string {
  return `${target} ${id}`;
}

export function tagOf({ marks }: { marks: Marks }, target: Target, id: number): Tag {
  return marks.tags[keyOf({ target, id })] ?? {};
}

export function isLocked(world: { marks: Marks }, target: Target, id: number): boolean {
  return tagOf(world, target, id).isLocked === true;
}

/** The marks with one thing's tag changed. A field that is undefined, false or empty is left out. */
export function retag(marks: Marks, reference: Reference, changes: Tag): Marks {
  const key = keyOf(reference);
  const merged = { ...marks.tags[key], ...changes };
  const fields = Object.entries(tag.parse(merged)).filter(([, value]) => value);
  const { [key]: _replaced, ...others } = marks.tags;
  return { ...marks, tags: fields.length > 0 ? { ...marks.tags, [key]: Object.fromEntries(fields) } : others };
}
