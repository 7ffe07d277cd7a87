import type { StaffRole } from '../../../domain/forms/resolved-form';
import { may } from '../../../domain/permissions';
import type { BookingRow } from '../../db/tables';
import type { Staff } from '../staff/sessions';
import { isRuledOut, type PartyForm } from './party-forms';

const needsDoctor = (form: PartyForm) =>
  isRuledOut(form) ||
  form.status === 'notEligible' ||
  form.status === 'consultationAdvised' ||
  form.record?.staffRoles?.includes('physician');

/** A booking's clinicians are its provider and, where its forms call for one, the business's doctors. */
export const isClinicianOf = (staff: Staff, booking: BookingRow, forms: PartyForm[]): boolean =>
  (may(staff, 'records.read') && staff.providerId === booking.providerId) ||
  (may(staff, 'records.countersign') && forms.some(needsDoctor));

export const maySignAs = (staff: Staff, role: StaffRole): boolean =>
  may(staff, role === 'physician' ? 'records.countersign' : 'records.read');

export const isDoctorOf = (staff: Staff, consultation: { providerId: string }): boolean =>
  may(staff, 'consultations.give') && staff.providerId === consultation.providerId;
