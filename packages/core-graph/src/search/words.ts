const asciiWord = /[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+/g;
const anyWord = /\p{Lu}+(?!\p{Ll})\p{N}*|\p{Lu}?[\p{Ll}\p{M}]+\p{N}*|[\p{L}\p{M}]+\p{N}*|\p{N}+/gu;
const beyondAscii = /[^ -~]/;

/** The lower-case words of an identifier or a query: `parseHTTPHeader2` has parse, http and header2. */
export function splitWords(text: string): string[] {
  const words = beyondAscii.test(text) ? text.normalize().match(anyWord) : text.match(asciiWord);
  return words?.map((word) => word.toLowerCase()) ?? [];
}

/** Whether a query is several words apart, as opposed to one identifier. */
export function isSpaced(text: string): boolean {
  return /\S\s+\S/.test(text);
}

/** The `Outer` of `Outer.name#2`, or empty at the top of a file. */
export function containerOf({
  name,
  qualifiedName,
}: {
  name: string;
  qualifiedName: string;
}): string {
  return qualifiedName.slice(0, Math.max(0, qualifiedName.lastIndexOf(name) - 1));
}
