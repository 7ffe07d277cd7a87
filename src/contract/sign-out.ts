import { defineCall } from './call';

/** Ends this sign-in, and leaves those on other devices. */
export const signOut = defineCall({
  name: 'SignOut',
  access: 'client',
});
