/** Characters that are not drawn, yet hide text or reorder what is around them. */
const invisible = /([^\P{Cc}\t]|[\p{Bidi_Control}\u2028\u2029\u200b\u2060\ufeff])/gu;

function nameOf(character: string): string {
  return `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
}

/** For an attribute or the window's title, where no element can stand. */
export function visibleText(text: string): string {
  return text.replace(invisible, (character) => `‹${nameOf(character)}›`);
}

/** Text from a repo or a peer, with its invisible characters named, and its direction kept in. */
export function Text({ children }: { children: string }) {
  return (
    <bdi dir="ltr">
      {children
        .split(invisible)
        .map((part, index) => (index % 2 ? <span class="control">{nameOf(part)}</span> : part))}
    </bdi>
  );
}
