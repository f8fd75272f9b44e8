import { isPlaceholder, looksRandom } from './randomness.ts';
import { patternRule } from './secret-rule.ts';

const standIn = /^(?:pass(?:word|wd)?|pwd?|%[sv]|x+|\*+)$/i;

/** A password may hold `@` itself, so it runs to the last one before the host. */
export const urlPasswordRule = patternRule(
  'password',
  ['://'],
  /:\/\/[^\s:/?#"'`<>\\]{0,128}:([^\s/"'`<>\\]{1,256})(?=@[\w[$%{#-])/y,
  (password) => !isPlaceholder(password) && !standIn.test(password),
);

export const bearerTokenRule = patternRule(
  'bearer-token',
  ['Bearer', 'Basic'],
  /(?:[Bb]earer|BEARER|[Bb]asic) ([\w.~+/-]{16,}=*)/y,
  (token) => looksRandom(token) && !isPlaceholder(token),
);
