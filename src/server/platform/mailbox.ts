/** The inbox that an address reaches: `pat+1@gmail.com` and `p.at@googlemail.com` are `pat@gmail.com`. */
export function mailboxOf(email: string): string {
  const [name = '', domain = ''] = email.toLowerCase().split('@');
  const untagged = name.replace(/(?<=.)\+.*/, '');
  return /^g(oogle)?mail\.com$/.test(domain)
    ? `${untagged.replaceAll('.', '')}@gmail.com`
    : `${untagged}@${domain}`;
}

export const NO_EMAIL = '@no-email.invalid';

/** Whether this only stands in for the address of a client who has none of their own. */
export const isPlaceholder = (email: string): boolean => email.toLowerCase().endsWith(NO_EMAIL);
