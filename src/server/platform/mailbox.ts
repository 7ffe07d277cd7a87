/** The inbox that an address reaches: `pat+1@gmail.com` and `p.at@googlemail.com` are `pat@gmail.com`. */
export function mailboxOf(email: string): string {
  const [name = '', domain = ''] = email.toLowerCase().split('@');
  const untagged = name.replace(/(?<=.)\+.*/, '');
  return /^g(oogle)?mail\.com$/.test(domain)
    ? `${untagged.replaceAll('.', '')}@gmail.com`
    : `${untagged}@${domain}`;
}
