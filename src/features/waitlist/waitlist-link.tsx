import { useLocation } from 'wouter';
import { useText } from '../../blocks/waitlist/text';
import { useEntryWords } from '../../blocks/waitlist/use-entry-words';
import type { WaitlistEntry } from '../../contract/waitlist';
import { waitlistPaths } from '../../contract/waitlist-paths';
import { clockIcon } from '../../ui/more-icons';
import { WayOn } from '../../ui/way-on';

/** The way to a client's entries, from among their appointments. */
export function WaitlistLink({ entries }: { readonly entries: WaitlistEntry[] }) {
  const t = useText();
  const wordsOf = useEntryWords();
  const [, navigate] = useLocation();
  return (
    <WayOn
      icon={clockIcon}
      title={t(entries.some(({ offer }) => offer) ? 'link.offered' : 'link.waiting')}
      hint={entries.map((entry) => wordsOf(entry).what).join(' · ')}
      onPress={() => navigate(waitlistPaths.entries)}
    />
  );
}
