import { isPlaceholder, looksLikePassword, looksRandom } from './randomness.ts';
import { matchAt, patternRule, type SecretRule } from './secret-rule.ts';

const standIn = /^(?:pass(?:word|wd)?|pwd?|%[sv]|x+|\*+)$/i;
const isFilledIn = (password: string) => !isPlaceholder(password) && !standIn.test(password);

/** A password may hold `@` itself, so it runs to the last one before the host. */
export const urlPasswordRule = patternRule(
  'password',
  ['://'],
  /:\/\/[^\s:/?#"'`<>\\]{0,128}:([^\s/"'`<>\\]{1,256})(?=@[\w[$%{#-])/y,
  isFilledIn,
);

const beforeAddress = /(?<=\w:([^\s:"'`»]{1,256}))@(?:tcp|unix)\(/y;

/** The addresses of Go's MySQL driver have no scheme: `user:password@tcp(host)/name`. */
export const driverPasswordRule: SecretRule = {
  triggers: ['@tcp', '@unix'],
  tryAt(end, scan) {
    const password = matchAt(beforeAddress, scan.text, end)?.[1];
    if (password && isFilledIn(password))
      scan.report({ type: 'password', start: end - password.length, end });
    return end;
  },
};

/** `curl -u name:password`. Other commands take a user and a group in that form. */
export const userOptionRule = patternRule(
  'password',
  ['-u ', '--user'],
  /(?<=\s)(?:-u|--user) ["']?[\w.@-]{1,128}:(?!\/\/)([^\s"'`\\]{1,256})/y,
  (password) => isFilledIn(password) && (looksRandom(password) || looksLikePassword(password)),
);

export const bearerTokenRule = patternRule(
  'bearer-token',
  ['Bearer', 'Basic'],
  /(?:[Bb]earer|BEARER|[Bb]asic) ([\w.~+/-]{16,}=*)/y,
  (token) => looksRandom(token) && !isPlaceholder(token),
);
