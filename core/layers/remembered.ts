/** A function that works each answer out once. For few keys, since it forgets none. */
export function remembered<Key, Made>(make: (key: Key) => Made): (key: Key) => Made {
  const known = new Map<Key, Made>();
  return (key) => known.getOrInsertComputed(key, make);
}
