import { stringify } from 'yaml';
import { slugOf } from '../../../../domain/slug';
import { stateOfZip } from '../../../../domain/us-states';

export interface Basics {
  name: string;
  phone: string;
  email: string;
  street: string;
  city: string;
  zip: string;
  timeZone: string;
  /** The origin of the site that will hold the widget. Empty until it is known. */
  website: string;
}

export const placeholders: Basics = {
  name: 'My Clinic',
  phone: '(512) 555-0100',
  email: 'desk@example.com',
  street: '1 Example Street',
  city: 'Austin',
  zip: '78701',
  timeZone: 'America/Chicago',
  website: '',
};

export const codeOf = ({ name }: Basics): string => slugOf(name) || 'clinic';

const scalar = (text: string) => stringify(text, { lineWidth: 0 }).trimEnd();

export function starterFile(basics: Basics, schemaFile: string): string {
  const state = stateOfZip(basics.zip);
  return `# yaml-language-server: $schema=${schemaFile}
# Change the examples to your own, then run \`wellness apply\` on this file.
# Every setting is in docs/business-file.md of the wellness-widget package.
format: 1

businesses:
  - code: ${scalar(codeOf(basics))} # goes in the snippet on your site
    name: ${scalar(basics.name)}
    phone: ${scalar(basics.phone)}
    email: ${scalar(basics.email)} # gets clients' replies, and word of each booking
    state: ${state}
    timeZone: ${scalar(basics.timeZone)}
    color: "#17c191"
    # logo: logo.png

    # The sites that may hold the widget, such as "https://www.example.com".
    # The server's own booking page works without any.
    allowedOrigins: ${JSON.stringify(basics.website ? [basics.website] : [])}

    # Start times every 30 minutes, from 2 hours to 90 days ahead.
    scheduling: { intervalMinutes: 30, noticeMinutes: 120, horizonDays: 90 }
    cancellation: { freeHours: 24, feePercent: 0 }
    # holidays: [2030-12-25]

    # To take cards as well, see docs/payments.md.
    payments: { atVisit: true }

    # Bookings refer to keys, so keep each key as it is. Names can change freely.
    facilities:
      - key: main
        name: ${scalar(basics.name)}
        address:
          line1: ${scalar(basics.street)}
          city: ${scalar(basics.city)}
          state: ${state}
          zip: "${basics.zip}"

    categories:
      - key: treatments
        name: Treatments # or { en: Treatments, es: Tratamientos }

    # Durations are in minutes and prices in dollars.
    # To bring in a price list: wellness import services FILE
    services:
      - key: hydration
        name: Hydration Drip
        description: A liter of fluids and electrolytes.
        category: treatments
        duration: 45
        buffer: 15 # kept free after the visit
        price: 149
      - key: b12-shot
        name: Vitamin B12 Shot
        category: treatments
        duration: 15
        price: 35

    providers:
      - key: alex
        name: Alex Example
        title: Registered Nurse
        # email: alex@example.com # gets word of their bookings
        # A provider is offered only in a state where they hold a license.
        licenses:
          - state: ${state}
            # number: RN-000000
            # expires: 2030-06-30
        # By facility key. Leave out a day to have it off.
        hours:
          main:
            mon-fri: [09:00-12:00, 13:00-17:00]
            sat: 10:00-14:00
`;
}
