import type { InstanceType, Type } from './type.ts';

/** Whether a type is the one so named in its language's built-in library, and no namesake. */
export function isLibraryType(type: Type, name: string): type is InstanceType {
  return (
    type.kind === 'instance' && type.definition.file.isLibrary && type.definition.name === name
  );
}

/** Whether a value is of a type that the built-in library declares. */
export function isLibraryInstance(type: Type): boolean {
  return type.kind === 'instance' && type.definition.file.isLibrary;
}

/** Whether a value is of a type that the repo declares. */
export function isRepoInstance(type: Type): boolean {
  return type.kind === 'instance' && !type.definition.file.isLibrary;
}
