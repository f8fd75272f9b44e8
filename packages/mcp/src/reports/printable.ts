/** Control characters but the tab, and the marks that break a line or reorder the text around them. */
const unsafe = /[^\P{Cc}\t]|[\u2028-\u202e\u2066-\u2069]/gu;

/** One line of text that cannot steer a terminal or pose as a second line. */
export function printable(line: string): string {
  return line.replace(unsafe, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** JSON on one line, as safe to print, that parses to the same value. */
export function printableJson(value: unknown): string {
  return printable(JSON.stringify(value));
}
