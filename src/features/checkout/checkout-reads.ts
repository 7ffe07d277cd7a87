import { useAccountNeeds } from '../../blocks/account/with-account-details';
import { useQuote } from '../../blocks/booking-draft/use-quote';
import { useSelection } from '../../blocks/booking-draft/use-selection';
import { getBenefits } from '../../contract/benefits';
import { getPaymentOptions } from '../../contract/cards';
import { useQuery } from '../../runtime/use-query';

/** Shows nothing. It starts all of the checkout's reads side by side, and may do so a step early. */
export function CheckoutReads() {
  useQuote();
  useQuery(getPaymentOptions, {});
  useQuery(getBenefits, {});
  useAccountNeeds(useSelection().lines.map(({ service }) => service));
  return null;
}
