/** Asserts that a command failed as all do: this exit code, no result, and one line on stderr. */
export function failsWith(t, { code, stdout, stderr }, exitCode: number, message: RegExp): void {
  t.regex(stderr, message);
  t.regex(stderr, /^gortex: [^\n]+\n$/);
  t.deepEqual({ code, stdout }, { code: exitCode, stdout: '' });
}
