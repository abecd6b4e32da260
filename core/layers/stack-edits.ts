import type { Rule } from './rule.ts';
import { RULES, type RuleName } from './rules.ts';
import { type Layer, layerError, linkStack, type Stack } from './stack.ts';

// Each edit gives a new stack, with its links mended. The result may still be invalid; `checkStack` says why.

const NEW_SALT = 1;

function layerOf(stack: Stack, id: string): Layer {
  return stack.find((layer) => layer.id === id) as Layer;
}

function relink(layer: Layer, from: string, to: string): Layer {
  return { ...layer, parents: layer.parents.map((parent) => (parent === from ? to : parent)) };
}

export function changeLayer(stack: Stack, id: string, changes: Partial<Layer>): Stack {
  return stack.map((layer) => (layer.id === id ? { ...layer, ...changes } : layer));
}

/** Its children take its first parent in its place. */
export function removeLayer(stack: Stack, id: string): Stack {
  const [parent] = layerOf(stack, id).parents;
  const child = stack.find(({ parents }) => parents.includes(id));
  if (parent === undefined && child)
    throw layerError(id, `cannot be removed, because "${child.id}" has nothing else to start from`);
  return stack.filter((layer) => layer.id !== id).map((layer) => relink(layer, id, parent));
}

export function freeId(stack: Stack, rule: RuleName): string {
  let number = 1;
  while (stack.some(({ id }) => id === `${rule}-new-${number}`)) number++;
  return `${rule}-new-${number}`;
}

/**
 * Adds a layer right after another. If it gives the same kind of value, it takes over that one's children; otherwise
 * it starts a branch. A second parent is the nearest earlier layer of the right kind.
 */
export function addLayer(stack: Stack, afterId: string, ruleName: RuleName): Stack {
  const { takes, gives, draws }: Rule = RULES[ruleName];
  const index = stack.findIndex(({ id }) => id === afterId);
  const earlier = linkStack(stack).slice(0, index + 1);
  const id = freeId(stack, ruleName);
  const parents = takes.map((kinds, place) =>
    place === 0 ? afterId : (earlier.findLast(({ kind }) => kinds.includes(kind))?.layer.id ?? afterId),
  );
  const isInLine = takes.length > 0 && (gives ?? earlier[index].kind) === earlier[index].kind;
  const later = stack.slice(index + 1).map((layer) => (isInLine ? relink(layer, afterId, id) : layer));
  return [
    ...stack.slice(0, index + 1),
    { id, rule: ruleName, parents, ...(draws ? { salt: NEW_SALT } : {}) },
    ...later,
  ];
}

/** Swaps a layer with its first parent, so that it runs one step sooner. */
export function moveEarlier(stack: Stack, id: string): Stack {
  const layer = layerOf(stack, id);
  const parent = layerOf(stack, layer.parents[0]);
  if (!parent?.parents.length) throw layerError(id, 'cannot run any sooner');
  return stack.map((other) => {
    if (other === parent) return { ...layer, parents: layer.parents.with(0, parent.parents[0]) };
    if (other === layer) return { ...parent, parents: parent.parents.with(0, id) };
    // Every other link keeps its place in the line.
    return {
      ...other,
      parents: other.parents.map((link) => (link === id ? parent.id : link === parent.id ? id : link)),
    };
  });
}

export function moveLater(stack: Stack, id: string): Stack {
  const child = stack.find(({ parents }) => parents[0] === id);
  if (!child || layerOf(stack, id).parents.length === 0) throw layerError(id, 'cannot run any later');
  return moveEarlier(stack, child.id);
}
