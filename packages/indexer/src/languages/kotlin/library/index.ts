import { library as javaLibrary } from '../../java/library/index.ts';
import { collections } from './collections.ts';
import { core } from './core.ts';
import { coroutines } from './coroutines.ts';
import { frameworks } from './frameworks.ts';

/** Kotlin's built-in types are aliases of Java's, so values pass freely between the languages. */
export const library: Readonly<Record<string, string>> = {
  ...javaLibrary,
  'kotlin/core.kt': core,
  'kotlin/collections.kt': collections,
  'kotlin/reflect.kt': 'package kotlin.reflect\nclass KClass<T>(val java: Class<T>)\n',
  ...coroutines,
  ...frameworks,
};
