// A file of its own, so that the first screen can offer Logout without loading the HTTP client.
import { type SendOptions, send } from '../client/send';
import { signOut } from '../contract/sign-out';

export const revoke = (options: SendOptions) => send(signOut, {}, options);
