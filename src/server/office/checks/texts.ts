import type { Business } from '../../../domain/catalog/business-file';
import type { CheckResult } from '../../../domain/checks';
import { DAY } from '../../../domain/time';
import type { Context } from '../../platform/context/context';
import { countOf } from '../../platform/db/count';
import { reasonOf } from '../../platform/log';
import { repliesAddress, twilioAddress } from '../messages/send-text';
import { failure, note, ok } from './results';

export async function* checkTexts(context: Context, business: Business): AsyncGenerator<CheckResult> {
  const { db, now } = context;
  if (!business.texts) return;
  if (!business.texts.twilio) return yield note('noTwilio');
  try {
    const found = (await context.texterOf(business)?.inspect(twilioAddress(context))) ?? 'noTwilio';
    yield found === 'works' ? ok('textsWork') : failure(found, { url: repliesAddress(context, business) });
  } catch (error) {
    yield failure('textsFail', { reason: reasonOf(error) });
  }
  const total = await countOf(
    db
      .selectFrom('messages')
      .where('businessId', '=', business.code)
      .where('phone', 'is not', null)
      .where('at', '>', now() - 7 * DAY)
      .where('reason', '=', 'limit'),
  );
  if (total > 0) yield note('textsLimited', { total });
}
