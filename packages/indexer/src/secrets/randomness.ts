const minRandomLength = 16;
const minPasswordLength = 8;
const minDistinctCharacters = 6;
/** Names and phrases are nearly all words. In random text, runs that pass for words are a third. */
const maxWordShare = 0.65;

const mixedCaseWord = /[A-Z]?[a-z]{3,}/g;
const upperCaseWord = /[A-Z]{3,}/g;
const unpronounceable = /^[^aeiouy]*$|[^aeiouy]{5}/i;
const joinedWords = /^[A-Za-z]{1,12}(?:[-_.][A-Za-z]{1,12})+$|^[A-Z]?[a-z]{2,}(?:[A-Z][a-z]{2,})+$/;
const digitsAmongLetters = /^[a-z]*(?:\d+[a-z]+){3}[a-z\d]*=*$/i;
const characterClasses = [/[a-z]/, /[A-Z]/, /[^\dA-Za-z]/];

/** Templates, variables, format strings and the stand-ins that documentation uses. */
const placeholder =
  /\$[{(]|\{\{|\{\w*\}|%[({]|^[$%]\w+%?$|^<.*>$|^\[.*\]$|\.\.\.|\*\*\*|xxxxx|«redacted:|^your[_-]/i;

export function isPlaceholder(value: string): boolean {
  return placeholder.test(value);
}

/** Whether a value reads like the output of a generator and not like a name, number or phrase. */
export function looksRandom(value: string): boolean {
  if (value.length < minRandomLength || new Set(value).size < minDistinctCharacters) return false;
  if (!/[a-z]/i.test(value) || joinedWords.test(value)) return false;
  return (
    /^[\da-f-]+$/i.test(value) || digitsAmongLetters.test(value) || wordShare(value) < maxWordShare
  );
}

/** Whether a value is what a password policy asks for: a digit and two more kinds of character. */
export function looksLikePassword(value: string): boolean {
  if (value.length < minPasswordLength || !/\d/.test(value)) return false;
  return characterClasses.filter((kind) => kind.test(value)).length >= 2;
}

function wordShare(value: string): number {
  const runs = value.match(/[a-z]/.test(value) ? mixedCaseWord : upperCaseWord) ?? [];
  const words = runs.filter((run) => !unpronounceable.test(run));
  return words.join('').length / value.replace(/[_.-]/g, '').length;
}
