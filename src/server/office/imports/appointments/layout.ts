import { clientLayout } from '../client-row';
import type { Layout } from '../columns';

const { firstName, lastName, name, email, phone } = clientLayout.headings;

const headings = {
  start:
    'start time, start at, starts at, starts, start on, start date time, start date and time, appointment start, appointment start time, appointment time, date time, date and time, time, when, inicio, hora, début, heure, horário',
  date: 'start date, appointment date, appt date, service date, visit date, day, fecha, data',
  end: 'end time, end at, ends at, ends, end on, end date time, appointment end, appointment end time, finish, finish time, fin, fim',
  duration:
    'length, minutes, duration minutes, duration min, service duration, appointment duration, duración, durée, duração',
  timeZone: 'tz, zona horaria, fuseau horaire, fuso horário',
  firstName,
  lastName,
  name,
  email,
  phone: `${phone}, client phone, customer phone, patient phone, client mobile, client mobile phone`,
  service:
    'service name, services, appointment type, treatment, treatment name, session type, visit type, type, item, description, servicio, soin, serviço',
  provider:
    'provider name, service provider, staff, staff name, staff member, staff member name, team member, employee, employee name, practitioner, calendar, profesional, professionnel, profissional',
  place: 'location, location name, facility, clinic, branch, site, lugar, lieu, local',
  status: 'appointment status, booking status, appointment state, state, estado, statut',
  cancelled: 'canceled, is cancelled, is canceled, cancelled at, canceled at, date cancelled, date canceled',
  price: 'appointment price, service price, total price, total, amount, precio, prix, preço',
  paid: 'is paid, prepaid',
  amountPaid: 'amount paid online, deposit, deposit paid',
  notes: 'note, appointment notes, notes text, note from business, note from client, comments, notas',
};

export type Field = keyof typeof headings;

export const layout: Layout<Field> = {
  headings,
  required: [['start', 'date'], ['name', 'firstName'], ['service']],
  anyOf: ['email', 'phone', 'cancelled', 'notes'],
};
