interface Facts {
  status: 'confirming' | 'active' | 'ending' | 'pastDue';
  isPaused?: boolean | undefined;
  isCharging?: boolean | undefined;
}

/** The one word for how a membership stands, so that the member and the desk see the same. */
export const membershipStanding = ({ status, isPaused, isCharging }: Facts) =>
  isCharging ? 'charging' : isPaused ? 'paused' : status;

export const standingTones = {
  confirming: 'plain',
  charging: 'plain',
  active: 'accent',
  ending: 'plain',
  paused: 'plain',
  pastDue: 'danger',
} as const;
