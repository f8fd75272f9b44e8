/** Above the largest hand-written source files, such as the TypeScript compiler's checker. */
export const maxFileBytes = 4 * 2 ** 20;

/** Five times the Linux kernel. Past it, the root is unlikely to be one project. */
export const maxFileCount = 500_000;
