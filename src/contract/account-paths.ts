/** The routes of an account. They are apart from `paths`, which the state picker loads too. */
export const accountPaths = {
  profile: '/widget/profile',
  editProfile: '/widget/profileEdit',
  support: '/widget/support',
  affiliateDashboard: '/widget/affiliateDashboard',
};
