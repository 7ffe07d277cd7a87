/** Apart from `paths`, which the first screen loads. */
export const waitlistPaths = {
  /** The client's entries, with any time that is offered. Offers link to it. */
  entries: '/widget/waitlist',
  join: '/widget/waitlist/join',
};
