export const sum = (amounts: readonly number[]): number => amounts.reduce((total, each) => total + each, 0);

/** Rounded half up. The percentage counts to four decimals, in integers, since 1.15 × 1000 is not 1150. */
export function percentOf(amount: number, percent: number): number {
  return Math.floor((amount * Math.round(percent * 10_000) + 500_000) / 1_000_000);
}

/** Shares in proportion to `weights` that sum to `amount`: the odd cents go to the largest remainders. */
export function spread(amount: number, weights: readonly number[]): number[] {
  const whole = BigInt(sum(weights));
  if (whole === 0n) return weights.map(() => 0);

  const shares = weights.map((weight) => {
    const exact = BigInt(amount) * BigInt(weight);
    return { cents: Number(exact / whole), remainder: Number(exact % whole) };
  });
  const oddCents = amount - sum(shares.map((share) => share.cents));
  const neediest = [...shares].sort((a, b) => b.remainder - a.remainder);
  for (const share of neediest.slice(0, oddCents)) share.cents += 1;
  return shares.map((share) => share.cents);
}
