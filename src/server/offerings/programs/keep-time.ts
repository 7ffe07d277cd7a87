import { wallClock } from '../../../domain/availability/wall-clock';
import type { Business } from '../../../domain/catalog/business-file';
import { nextBill, paidOrders } from '../../../domain/programs/facts';
import { NOTICE_DAYS } from '../../../domain/programs/position';
import { sessionsLeft } from '../../../domain/programs/sessions';
import { dateOf, dayOf } from '../../../domain/time';
import { standingAt } from '../../clinic/clients/client-lists';
import { obstacleToBooking } from '../../clinic/clients/clients';
import { attemptsFor } from '../../clinic/payments/attempts';
import { updateRows } from '../../clinic/rows/rows';
import { settleAt } from '../../clinic/sales/answers';
import type { Work } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import { addOrder } from './orders';
import { type ProgramState, readProgram, recordFacts, saleOfProgram } from './records';

/** A renewal that is waiting out the gateway's outage has taken no money, and so can still be called back. */
async function withdrawRenewal(work: Work, program: ProgramState): Promise<boolean> {
  const { orders } = program.facts;
  const renewal = orders.find(({ state, isRenewal }) => state === 'paying' && isRenewal);
  if (!renewal) return false;
  const attempts = await attemptsFor(work, program.id);
  if (attempts.some(({ createdAt, state }) => createdAt >= renewal.at && state !== 'declined')) return false;
  await recordFacts(work, program, { orders: orders.filter((each) => each !== renewal) });
  return true;
}

/** Tells a client, once, that the approval's last day has passed with treatment still to come. */
async function tellOfExpiry(work: Work, business: Business, program: ProgramState): Promise<boolean> {
  const { facts, standing, today, isOpen } = program;
  const date = facts.approval?.validUntil;
  if (!isOpen || !date || date >= today || facts.expiryToldFor === date) return false;
  // Staff may close the last day's session later, and that wakes no program.
  const losesSessions = standing.step === 'awaitSession' && sessionsLeft(program) > 0;
  if (!losesSessions && standing.status !== 'expired' && standing.status !== 'consultationExpired')
    return false;
  await recordFacts(work, program, { expiryToldFor: date });
  const news = standing.step === 'reassess' ? 'reassessmentDue' : 'expired';
  await raise(work, business, 'program.changed', { program, news, date });
  return true;
}

/** Does what the date calls for, and queues a look at the next date that matters. It is safe to repeat. */
export async function keepTime(work: Work, business: Business, id: string): Promise<void> {
  const program = await readProgram(work, business, id);
  if (program.isRuledOut && (await withdrawRenewal(work, program))) return keepTime(work, business, id);
  if (await tellOfExpiry(work, business, program)) return keepTime(work, business, id);
  const { standing, facts, rules } = program;
  const today = dayOf(program.today);
  const wakeOn = (day: number) =>
    settleAt(work, saleOfProgram(business, program), wallClock(business.timeZone).instantAt(day));

  if (standing.step === 'none') {
    await updateRows(work.db, 'programs', { id }, { isOpen: 0 });
    return;
  }
  const lastDay = facts.approval && dayOf(facts.approval.validUntil);
  if (lastDay && lastDay >= today) await wakeOn(lastDay + 1);
  if (standing.step === 'onHold' && facts.autoRenewal?.disabledAt === null) {
    // A result that is lifted or lapses wakes no program, so it looks again each day. Once cleared, it gives notice afresh.
    if (facts.noticeFor) await recordFacts(work, program, { noticeFor: null });
    return wakeOn(today + 1);
  }
  if (standing.step !== 'awaitRenewal' || !standing.date) return;

  if (obstacleToBooking(business, await standingAt(work, business.code, program.clientId)))
    return wakeOn(today + 1);

  const chargeDay = dayOf(standing.date);
  if (today < chargeDay - NOTICE_DAYS) return wakeOn(chargeDay - NOTICE_DAYS);
  if (facts.noticeFor === standing.date) {
    const address = paidOrders(facts).at(-1)?.address ?? null;
    return today < chargeDay ? wakeOn(chargeDay) : addOrder(work, program, { key: null, address });
  }
  // A notice that goes late, as after an outage, puts the charge off.
  const date = dateOf(today + NOTICE_DAYS);
  await wakeOn(dayOf(date));
  await recordFacts(work, program, { noticeFor: date });
  await raise(work, business, 'program.changed', {
    program,
    news: 'renewalDue',
    date,
    amount: nextBill(rules, facts).total,
  });
}
