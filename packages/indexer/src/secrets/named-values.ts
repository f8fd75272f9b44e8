import { isPlaceholder, looksLikePassword, looksRandom } from './randomness.ts';
import { matchAt, type SecretRule, type SecretType } from './secret-rule.ts';

const keyword = 'secret|passw(?:or)?d|passphrase|pass|pwd|token|credential|auth|key';
const nameEnd = '(?:s|[_.-]?(?:key|base|base64|b64|hex|value|string|bytes|prod|\\d{1,2})){0,3}';
/** `: string =`, `: &str =`, ` string =` or `[] =`, between a name and its value. */
const declaredType = `(?:(?::[ \\t]?|[ \\t])[\\w&'.<>[\\]? ]{1,24}?|\\[\\d{0,4}\\])(?=[ \\t]?=)`;
/** `env.TOKEN || "…"`, `getenv("TOKEN") or "…"` and `${TOKEN:-…}`. */
const fallback = String.raw`\)?[ \t]?(?:\|\||\?\?|\?:|or\b)|:-`;
/** A YAML block, or the `value` beside a `name` as in a container's `env`. */
const setApart = String.raw`:[ \t][>|]-?\r?\n|,?\s{1,80}"?value"?:`;
/** `ENV TOKEN …` and `--token …`. */
const commandWord = String.raw`(?:\bENV |--)[\w-]{1,64}(?<!keys) (?!-)`;
const operator = `[ \\t]{0,40}(?<operator>${fallback}|${setApart}|(?<=${commandWord})|[:?]?=|=>|:|>|\\(|(?<=["']),|(?<=["'] )value=|(?<=[ \\t])(?=["']))`;
const wrapper = '(?:\\[\\]byte\\(|[a-z]{1,2}(?=["\'])|@)?';
const quoted = `\\s{0,80}${wrapper}(?<quote>\\\\?["'\`])(?<text>[^\\s"'\`\\\\]{8,4096})(?=\\k<quote>)`;
const bare = `(?<=[:=>\\n]|:-|${commandWord})[ \\t]{0,40}(?<word>[^\\s"'\`\\\\,;&<>(){}[\\]]{8,512})(?![^\\s"'\`\\\\,;&<}])`;
const assignment = new RegExp(
  `(?:${keyword})${nameEnd}(?:\\\\?["']\\]?|${declaredType})?${operator}(?:${quoted}|${bare})`,
  'yi',
);

const maxLeadLength = 160;
const passwordName = /(?:^|_)(?:pass|pwd)(?:_\d+)?$|(?:passw(?:or)?d|passphrase|secret)(?:_\d+)?$/;
const secretName =
  /secret|passw|passphrase|token|credential|apikey|_key|(?:^|_)(?:pass|pwd|o?auth)(?:_|$)/;
const harmlessName =
  /^get_|(?:pub|public|cache|primary|foreign|sort|partition|row|map|storage|idempotency|host|websocket|page|next|continuation)_(?:key|token)/;
/** Paths, URLs, addresses and versioned names, which sit under such names without being secret. */
const reference = /^(?:\.{0,2}\/[\w.-]+\/[a-z]|~\/|[a-z]+:\/\/|arn:)|\.[a-z]{2,4}$/;
/** What lies between two literals, as in `"token="+encode(a1)+"&"`. */
const codeBetweenStrings = /^[,.;)\]}|<]|^[+%].*(?:[+,]$|[([])/;
const settingsFile =
  /\.(?:ya?ml|properties|ini|cfg|conf|cnf|config|xml|sh|bash|zsh|service|md|txt|example|sample|template|dist)$|(?:^|\/)(?:[^./]*|\.env[^/]*|dockerfile[^/]*)$/i;

/** Finds values that only their name gives away, as in `apiKey = "…"` or `DB_PASSWORD: …`. */
export const namedValueRule: SecretRule = {
  triggers: ['secret', 'pass', 'pwd', 'token', 'credential', 'auth', 'key'],
  tryAt(offset, scan) {
    const match = matchAt(assignment, scan.text, offset);
    if (!match) return offset;
    const { word, text: value = word! } = match.groups!;
    const end = assignment.lastIndex;
    const lead = lineBefore(scan.text, offset);
    if (word && !settingsFile.test(scan.path) && !isOutsideCode(lead, match[0])) return offset;
    const name = /(?<![\w.-])[\w.-]*$/.exec(lead)![0] + /^[\w.-]*/.exec(match[0])![0];
    // The verdict in a test log.
    if (name === 'PASS') return offset;
    const type = classify(snakeCase(name), value, /^,?$/.test(match.groups!['operator']!));
    if (type) scan.report({ type, start: end - value.length, end });
    return type ? end : offset;
  },
};

/** After a comma or a space the value may be just the next item of a list, so more is asked of it. */
function classify(name: string, value: string, isListed: boolean): SecretType | undefined {
  if (!secretName.test(name) || harmlessName.test(name)) return undefined;
  if (isPlaceholder(value) || reference.test(value) || codeBetweenStrings.test(value))
    return undefined;
  const isPassword = passwordName.test(name);
  if (!looksRandom(value) && !(isPassword && !isListed && looksLikePassword(value)))
    return undefined;
  return isPassword && !name.includes('secret') ? 'password' : 'secret';
}

/** In source, a value without quotes is an expression, unless it is inside a string or comment. */
function isOutsideCode(lead: string, matched: string): boolean {
  if (/^\s*(?:\/\/|\/?\*+\s|#\s)|\s(?:\/\/|#)\s/.test(lead)) return true;
  const isInString = ['"', "'", '`'].some((quote) => lead.split(quote).length % 2 === 0);
  return isInString && /^[\w.-]+(?:=|: ?)[^\s=]/.test(matched);
}

function lineBefore(text: string, offset: number): string {
  const lead = text.slice(Math.max(0, offset - maxLeadLength), offset);
  return lead.slice(lead.lastIndexOf('\n') + 1);
}

function snakeCase(name: string): string {
  return name
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|-/g, '_')
    .replace(/\.(?=key)/gi, '_')
    .toLowerCase()
    .replace(/^.*\./, '');
}
