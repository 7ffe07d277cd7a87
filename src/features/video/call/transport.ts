import type { Tracks } from './tracks';

/** An `interrupted` link is being mended. A `lost` one needs a new entry to the room. */
export type Link = 'connecting' | 'connected' | 'interrupted' | 'lost';

/** Carries sound and pictures. Who is in the room, and whether it is paused or over, is for our server to say. */
export interface Transport {
  /** The other side has joined, or joined afresh. */
  meet?(): void;
  /** Takes a message from the other side's transport. */
  hear?(body: string): void;
  /** Sends these and no others. They stay the caller's to stop. */
  send(tracks: Tracks): void;
  close(): void;
}

export interface TransportListener {
  /** Passes a message to the other side's transport. */
  say(body: string): void;
  report(link: Link, received: Tracks): void;
}
