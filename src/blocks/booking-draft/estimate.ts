import type { Widget } from '../../contract/widget';
import { price } from '../../domain/pricing/price';
import { taxPercentAt } from '../../domain/pricing/tax';
import type { Selection } from './selection';

/** The bill as far as it is known before sign-in, by the server's own rule. */
export const estimateOf = (widget: Widget, { facility, lines, visit, travelFee }: Selection) =>
  price({
    lines: lines.map(({ service, quantity, unitPrice }) => ({ ...service, quantity, unitPrice })),
    people: visit?.people ?? 1,
    groupDiscount: widget.groupDiscount,
    taxPercent: taxPercentAt(widget, facility),
    travelFee,
  }).bill;
