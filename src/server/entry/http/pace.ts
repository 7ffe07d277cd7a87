import { findZip, listNearestFacilities, listProviders, listTimes } from '../../../contract/availability';
import { getReceipt, listTimesToMove } from '../../../contract/bookings';
import type { Call } from '../../../contract/call';
import { reserveTime } from '../../../contract/checkout';
import {
  getConsultationReceipt,
  listConsultationTimes,
  listDoctors,
  reserveConsultation,
} from '../../../contract/consultations';
import { addDocument, getDocument } from '../../../contract/documents';
import { getFormRecordPdf } from '../../../contract/form-records';
import { savePhoto } from '../../../contract/profile';
import { getProgramReceipt } from '../../../contract/programs';
import { changeSeries, planSeries } from '../../../contract/series';
import { countSteps } from '../../../contract/sources';
import { addSupportRequest } from '../../../contract/support';
import { listTimesByLink } from '../../../contract/visit-link';
import { MINUTE } from '../../../domain/time';
import { isLoopback, networkOf } from '../../platform/network-addresses';
import { refuse } from '../../platform/refusal';

/** The costly calls that anybody can make, with at most an account of their own making. */
const paces: { perMinute: number; calls: Call[] }[] = [
  {
    perMinute: 300,
    calls: [
      listProviders,
      listTimes,
      listDoctors,
      listConsultationTimes,
      listTimesToMove,
      listTimesByLink,
      listNearestFacilities,
      reserveTime,
      reserveConsultation,
      findZip,
    ],
  },
  { perMinute: 60, calls: [countSteps] },
  {
    perMinute: 60,
    calls: [
      planSeries,
      changeSeries,
      getReceipt,
      getConsultationReceipt,
      getProgramReceipt,
      getFormRecordPdf,
      getDocument,
      addDocument,
      savePhoto,
      addSupportRequest,
    ],
  },
];

/**
 * Keeps one address from taking up a process. Unlike the limits on guessing, these counts are each process's own:
 * in the database, they would turn every search into a write.
 */
export function createPacer(now: () => number) {
  const counts = new Map<string, number>();
  let minute = 0;
  return (call: Call, address: string): void => {
    const pace = paces.find(({ calls }) => calls.includes(call));
    // A proxy on this machine that names no client would otherwise have them all share one count.
    if (!pace || isLoopback(address)) return;
    if (minute !== Math.floor(now() / MINUTE)) counts.clear();
    minute = Math.floor(now() / MINUTE);
    const key = `${paces.indexOf(pace)} ${networkOf(address)}`;
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    if (count > pace.perMinute) refuse('request.tooMany');
  };
}
