// Lets a test's process import TypeScript. tsx would more than double the start of each test file.
import { register } from 'node:module';

register('./hooks.mjs', import.meta.url);
