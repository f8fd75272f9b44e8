import { arrayType, builtins } from '../jvm/builtin-types.ts';
import { jvmConversionCost } from '../jvm/conversion.ts';

import { createModuleLookup } from '../jvm/module-lookup.ts';
import type { Language } from '../language.ts';
import { extractJava } from './extract.ts';
import { evaluateIntrinsic } from './intrinsics.ts';
import { library } from './library/index.ts';
import { missingMember } from './missing-member.ts';

export const language: Language = {
  extract: extractJava,
  createModuleLookup,
  library,
  builtins: { ...builtins, array: arrayType },
  implicitThis: true,
  overloads: true,
  functionalInterfaces: true,
  intrinsic: evaluateIntrinsic,
  missingMember,
  conversionCost: jvmConversionCost,
};
