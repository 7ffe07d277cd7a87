import { defineCall } from './call';
import { nothing } from './shapes';

/** Ends this sign-in, and leaves those on other devices. */
export const signOut = defineCall({
  name: 'SignOut',
  access: 'client',
  input: nothing,
  output: nothing,
});
