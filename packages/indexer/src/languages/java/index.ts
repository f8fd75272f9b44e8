import { builtins } from '../jvm/builtin-types.ts';
import { jvmConversionCost } from '../jvm/conversion.ts';
import { findGeneratedMember } from '../jvm/interop.ts';
import { createModuleLookup } from '../jvm/module-lookup.ts';
import type { Language } from '../language.ts';
import { extractJava } from './extract.ts';
import { evaluateIntrinsic } from './intrinsics.ts';
import { library } from './library/index.ts';

export const language: Language = {
  extract: extractJava,
  createModuleLookup,
  library,
  builtins,
  implicitThis: true,
  overloads: true,
  functionalInterfaces: true,
  intrinsic: evaluateIntrinsic,
  missingMember: findGeneratedMember,
  conversionCost: jvmConversionCost,
};
