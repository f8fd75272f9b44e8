import type { InstanceType, Type } from './type.ts';

/** Whether a type is the one so named in its language's built-in library, and no namesake. */
export function isLibraryType(type: Type, name: string): type is InstanceType {
  return (
    type.kind === 'instance' && type.definition.file.isLibrary && type.definition.name === name
  );
}
