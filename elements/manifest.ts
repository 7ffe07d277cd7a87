import type { ViewName } from './tags';

/** For each view, the files that its first screen needs: its code, the entry first, and its texts by language. */
export type Manifest = Record<ViewName, { code: string[]; texts: Record<string, string[]> }>;
