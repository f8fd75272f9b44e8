import { Space } from '../../../facts/expression.ts';
import type { Definition } from '../../../resolver/definition.ts';
import { externalType } from '../../../resolver/make-type.ts';
import { meaningOfType, type Meaning } from '../../../resolver/meaning.ts';
import { findInModule } from '../../../resolver/module-members.ts';
import { Module } from '../../../resolver/module.ts';
import { remember } from '../../../resolver/remember.ts';

export const standardCrates = new Set(['std', 'core', 'alloc']);
export const standardPackage = 'cargo:std';

/**
 * The library is flat, so that `std::sync::Arc` and `alloc::sync::Arc` are one declaration. It has
 * a module only where a name means something else, as `io::Result` does.
 */
export function standardModule(library: Definition, steps: readonly string[] = []): Module {
  const children = new Map<string, Module>();
  const own = library.members?.get(steps.at(-1) ?? '')?.find(({ kind }) => kind === 'module');
  const declaredIn = (scope: Definition | undefined, name: string, space: Space) =>
    scope && findInModule(scope.module, name, space);
  return new Module([], (name, space): Meaning | undefined => {
    const isLowerCase = /^[a-z]/.test(name);
    if (isLowerCase && space === Space.Type) {
      const child = remember(children, name, () => standardModule(library, [...steps, name]));
      return meaningOfType(child.type);
    }
    return (
      declaredIn(own, name, space) ??
      (isLowerCase ? undefined : declaredIn(library, name, space)) ??
      meaningOfType(externalType({ package: standardPackage, steps: [...steps, name] }))
    );
  });
}
