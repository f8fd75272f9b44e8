/** Methods that take anything and have one result type. */
export function returning(result: string, names: string): string {
  return each(names, (name) => `${result} ${name}(Object... a);`);
}

/** Classes that add nothing of interest to their superclass. */
export function extending(superclass: string, names: string): string {
  return each(names, (name) => `class ${name} extends ${superclass} {}`);
}

export function each(names: string, declare: (name: string) => string): string {
  return names.trim().split(/\s+/).map(declare).join('\n');
}
