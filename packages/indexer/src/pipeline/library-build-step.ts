// A step of the build, which runs from dist/ and is then removed.
import { extractLibrary } from '../facts/extract-file.ts';
import { languageNames } from '../languages/registry.ts';
import { writeLibrary } from './stored-libraries.ts';

for (const language of languageNames) writeLibrary(language, await extractLibrary(language));
