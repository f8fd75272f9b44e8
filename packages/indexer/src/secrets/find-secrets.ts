import {
  bearerTokenRule,
  driverPasswordRule,
  urlPasswordRule,
  userOptionRule,
} from './http-credentials.ts';
import { knownTokenRules } from './known-tokens.ts';
import { namedValueRule } from './named-values.ts';
import { privateKeyRule } from './private-keys.ts';
import type { SecretRule, SecretSpan } from './secret-rule.ts';

/** Most specific first: where two rules find the same value, the earlier names its type. */
const rules: readonly SecretRule[] = [
  privateKeyRule,
  ...knownTokenRules,
  urlPasswordRule,
  driverPasswordRule,
  userOptionRule,
  bearerTokenRule,
  namedValueRule,
];

const trigramCount = 1 << 15;

/** Five bits a character tell the letters apart and fold their case. */
function nextTrigram(trigram: number, character: number): number {
  return ((trigram << 5) | (character & 31)) & (trigramCount - 1);
}

/** For each trigram, a bit for each rule that it triggers. */
const triggered = new Int32Array(trigramCount);
rules.forEach(({ triggers }, index) => {
  for (const trigger of triggers) {
    const trigram = [0, 1, 2].map((at) => trigger.charCodeAt(at)).reduce(nextTrigram, 0);
    triggered[trigram]! |= 1 << index;
  }
});

/**
 * The secrets of a text, in order and apart from each other. One pass with a table serves all the
 * rules, and takes a fraction of the time that their regular expressions would take to search.
 */
export function findSecrets(text: string, path: string): SecretSpan[] {
  const found = rules.map((): SecretSpan[] => []);
  const resumeAt = new Int32Array(rules.length);
  let index = 0;
  const scan = { text, path, report: (span: SecretSpan) => void found[index]!.push(span) };
  for (let end = 0, trigram = 0; end < text.length; end++) {
    trigram = nextTrigram(trigram, text.charCodeAt(end));
    for (let bits = triggered[trigram]!; bits !== 0; bits &= bits - 1) {
      index = 31 - Math.clz32(bits & -bits);
      if (end - 2 >= resumeAt[index]!) resumeAt[index] = rules[index]!.tryAt(end - 2, scan);
    }
  }
  return joinOverlaps(found.flat());
}

function joinOverlaps(found: SecretSpan[]): SecretSpan[] {
  const spans: SecretSpan[] = [];
  for (const span of found.sort((a, b) => a.start - b.start)) {
    const last = spans.at(-1);
    if (!last || last.end <= span.start) spans.push(span);
    else spans[spans.length - 1] = { ...last, end: Math.max(last.end, span.end) };
  }
  return spans;
}
