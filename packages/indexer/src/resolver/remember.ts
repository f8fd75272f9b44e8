interface Cache<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** `compute(key)`, once for each key. What can need its own result takes a `Memo` instead. */
export function remember<Key, Value>(
  known: Cache<Key, Value>,
  key: Key,
  compute: (key: Key) => NoInfer<Value>,
): Value {
  const found = known.get(key);
  if (found !== undefined || known.has(key)) return found as Value;
  const value = compute(key);
  known.set(key, value);
  return value;
}
