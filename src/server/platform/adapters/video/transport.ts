import type { VideoEntry } from '../../../../contract/video';

/** How pictures and sound get from one browser to the other. */
export interface VideoTransport {
  /** What one person's browser needs to enter a room. Both names are opaque. */
  admit(room: string, identity: string): Promise<VideoEntry['transport']>;
  /** Safe to repeat. */
  close(room: string): Promise<void>;
  /** Whether a call could connect at all. Where it could not, none is offered. */
  connects: boolean;
  /** What a page's `connect-src` must allow for it. */
  origins: string[];
}

/** Outlasts the longest consultation, since a browser that reconnects presents it again. */
export const PASS_SECONDS = 6 * 60 * 60;
