/**
 * The card fields live in a frame at `/card-frame/{code}` on the server's origin, so that neither the
 * number nor the gateway's script touches the host page. Its query has `origin` (the page to answer).
 */
export interface CardFrameLook {
  text: string;
  muted: string;
  surface: string;
  border: string;
  accent: string;
  danger: string;
  font: string;
  radius: string;
  colorScheme: string;
}

export type ToCardFrame =
  /** Sent after `loaded`, and whenever the language or theme changes. What is typed stays. */
  | { type: 'configure'; language: string; look: CardFrameLook }
  | { type: 'tokenize' }
  /** Sent instead of `configure`, to a frame that is to show a bank's challenge and no fields. */
  | { type: 'challenge'; language: string; secret: string };

export type FromCardFrame =
  | { type: 'loaded' }
  | { type: 'height'; pixels: number }
  /** The client pressed Enter in a field, or approved a wallet. */
  | { type: 'submit' }
  /** The client pressed Escape, which the page around a frame would never hear. */
  | { type: 'escape' }
  | { type: 'token'; token: string }
  /** The answer to `tokenize` when there is no token. The frame itself shows why. */
  | { type: 'refused' }
  | { type: 'challenged'; passed: boolean };
