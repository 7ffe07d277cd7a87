import type { PossibleDebt } from '../../../contract/desk/gateway-differences';
import type { Business } from '../../catalog/business-file';
import type { Work } from '../../context';
import type { PausedDebtRow } from '../../db/gateway-check-tables';
import { fromJson } from '../../db/json';
import { membershipDebt, readMembership } from '../benefits/membership-billing';
import { OPEN_STATUSES, readBooking } from '../bookings/records';
import { readConsultation, UNSETTLED } from '../consultations/records';
import { bookingDebt } from '../payments/booking-debt';
import { consultationDebt } from '../payments/consultation-debt';
import { programDebt } from '../payments/program-debt';
import type { Debt } from '../payments/settle';
import { readProgram } from '../programs/records';

interface OpenedDebt extends Pick<PossibleDebt, 'name' | 'start'> {
  debt: Debt;
  /** Whether staff can still do something to it that moves money, such as completing it. */
  isOpen: boolean;
}

/** A paused debt of any kind, with what staff know it by. */
export async function openDebt(
  work: Work,
  business: Business,
  { id, kind }: PausedDebtRow,
): Promise<OpenedDebt> {
  switch (kind) {
    case 'booking': {
      const booking = await readBooking(work, id);
      const { reference, startsAt, status } = booking;
      const debt = bookingDebt(business, booking);
      return { debt, name: reference, start: startsAt, isOpen: OPEN_STATUSES.includes(status) };
    }
    case 'consultation': {
      const consultation = await readConsultation(work, id);
      const { reference, startsAt, status } = consultation;
      const debt = consultationDebt(business, consultation);
      return { debt, name: reference, start: startsAt, isOpen: UNSETTLED.includes(status) };
    }
    case 'program': {
      const program = await readProgram(work, business, id);
      const debt = programDebt(business, program);
      return { debt, name: program.reference, start: null, isOpen: program.standing.step !== 'none' };
    }
    case 'membership': {
      const membership = await readMembership(work, id);
      const debt = membershipDebt(business, membership);
      return { debt, name: fromJson(membership.plan).name, start: null, isOpen: false };
    }
  }
}
