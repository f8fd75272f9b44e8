import test from 'ava';
import { declaredName } from './declared-name.ts';
import { asApplied, describeChange, readPatch } from './patch.ts';

test('declarations are told from statements in each family of languages', (t) => {
  const declarations = {
    'export default async function* total(cart) {': 'total',
    'export const total = (cart) => {': 'total',
    '  private async total<T>(cart: T): Promise<T> {': '.total',
    '  total(cart: Cart): number {': '.total',
    '  readonly total: number;': '.total',
    '    async def total(self):': '.total',
    'TOTAL: int = 3': 'TOTAL',
    'func (c *Cart) Total() int {': '.Total',
    'type Cart struct {': 'Cart',
    '    public static Map<String, int[]> total(Cart cart)': '.total',
    'pub(crate) const fn größe() -> u8 {': 'größe',
    'enum class Size {': 'Size',
    'static char *total(void)': 'total',
    '  const total = 1;': undefined,
    '    return total(cart);': undefined,
    '  if (total) {': undefined,
    '  total(cart);': undefined,
    '  // calls total(cart)': undefined,
  };
  for (const [line, expected] of Object.entries(declarations)) {
    const found = declaredName(line);
    t.is(found && `${found.isMember ? '.' : ''}${found.name}`, expected, line);
  }
});

const patch = String.raw`diff --git "a/gr\303\266\303\237e [1].py" "b/gr\303\266\303\237e [1].py"
--- "a/gr\303\266\303\237e [1].py"
+++ "b/gr\303\266\303\237e [1].py"
@@ -3 +2,0 @@
-    audit()
@@ -6,3 +4,0 @@
-@cached
-def gone():
-    pass
@@ -12,0 +9,3 @@
+
+# Added.
+def added(): pass
diff --git a/old.py b/old.py
deleted file mode 100644
--- a/old.py
+++ /dev/null
@@ -1 +0,0 @@
-class Old: pass
`;

test('a patch gives the lines that changed and the names that are gone, however it was saved', (t) => {
  for (const text of [patch, `\uFEFF${patch.replaceAll('\n', '\r\n')}`]) {
    const [edited, deleted] = readPatch(text);
    t.like(deleted, { oldPath: 'old.py', newPath: '' });
    t.like(describeChange(edited.newPath, edited.hunks.map(asApplied)), {
      path: 'größe [1].py',
      lines: [2, 11],
      removedNames: ['gone'],
    });
  }
});
