/** Cents from "12", "$12.50" or "12,5". Anything else, "1,000" among it, could be misread and is refused. */
export function readAmount(typed: string): number | undefined {
  const [, whole, fraction = ''] =
    typed.replace(/US|[$\s]/g, '').match(/^(\d{0,5})(?:[.,](\d{0,2}))?$/) ?? [];
  return whole === undefined ? undefined : Number(whole) * 100 + Number(fraction.padEnd(2, '0'));
}
