// Calendar dates are `YYYY-MM-DD` strings, which sort as they read and have no time zone.

export function isCalendarDate(date: string): boolean {
  // Parsing alone rolls February 30 into March.
  return /^(19|2\d)\d\d-\d\d-\d\d$/.test(date) && new Date(date).getUTCDate() === Number(date.slice(8));
}

/** Whole years. Someone born on February 29 is a year older on March 1 when there is no leap day. */
export function ageOn(birthDate: string, today: string): number {
  const years = Number(today.slice(0, 4)) - Number(birthDate.slice(0, 4));
  return today.slice(5) < birthDate.slice(5) ? years - 1 : years;
}
