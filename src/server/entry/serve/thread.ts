import { parentPort, workerData } from 'node:worker_threads';
import { serveTask, type TaskName } from '../../platform/threads';

/** A thread does one kind of work, and loads only the code for that. */
const tasks = {
  calendar: async () => (await import('../../clinic/calendar/outside/outside-calendar')).readBusyTimes,
  receipt: async () => (await import('../../platform/adapters/pdf/receipt')).receiptPdf,
  record: async () => (await import('../../clinic/forms/record-pdf')).recordPdf,
  report: async () => (await import('../../office/reports/work-out')).readReport,
} satisfies Record<TaskName, unknown>;

if (parentPort) serveTask(parentPort, (await tasks[workerData as TaskName]()).work);
