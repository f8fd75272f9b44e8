import { builtins } from '../jvm/builtin-types.ts';
import { companionOf } from '../jvm/interop.ts';
import { createModuleLookup } from '../jvm/module-lookup.ts';
import type { Language } from '../language.ts';
import { library } from './library/index.ts';
import { kotlinConversionCost } from './resolution/conversion.ts';
import { evaluateIntrinsic } from './resolution/intrinsics.ts';
import { extractKotlin } from './syntax/extract.ts';

export const language: Language = {
  extract: extractKotlin,
  createModuleLookup,
  library,
  builtins,
  callMember: 'invoke',
  implicitThis: true,
  overloads: true,
  capitalizedTypes: true,
  functionalInterfaces: true,
  companionOf,
  intrinsic: evaluateIntrinsic,
  conversionCost: kotlinConversionCost,
};
