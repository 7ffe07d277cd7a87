import * as v from 'valibot';
import { defineCall } from './call';
import { file } from './file';
import { id, requiredText } from './inputs';
import { instant, record } from './wire';

const MEGABYTE = 1024 * 1024;

/** The types of file that are taken, and the most bytes of each. */
export const documentLimits = {
  'application/pdf': 5 * MEGABYTE,
  'image/jpeg': 2 * MEGABYTE,
  'image/png': 2 * MEGABYTE,
};

const documentName = requiredText(100);

const documentEntries = {
  id: v.string(),
  name: v.string(),
  /** As it was uploaded, with the ending that its content calls for. */
  fileName: v.string(),
  contentType: v.string(),
  /** In bytes. */
  size: v.number(),
  /** The booking that it was added for. */
  bookingId: v.nullable(v.string()),
  createdAt: instant,
};

const wireNames = {
  id: 'mediaId',
  fileName: 'originalFileName',
  contentType: 'mediaType',
  bookingId: 'refId',
  createdAt: 'createdOn',
};

export const clientDocument = record(documentEntries, wireNames);

export type ClientDocument = v.InferOutput<typeof clientDocument>;

/** The client's documents with this business, newest first. */
export const listDocuments = defineCall({
  name: 'GetMediaList',
  method: 'GET',
  access: 'client',
  output: v.array(clientDocument),
});

/** Adds one file. Its type is judged by its content, never by its name. */
export const addDocument = defineCall({
  name: 'UploadMedia',
  access: 'client',
  multipart: true,
  // The other fields travel in the same body.
  largestBody: documentLimits['application/pdf'] + 16 * 1024,
  input: record({ file: v.file(), name: documentName, bookingId: v.optional(id) }, { bookingId: 'refId' }),
  output: clientDocument,
});

/** One document, with its content. Here `fileName` is made from its name, to save it under. */
export const getDocument = defineCall({
  name: 'GetMedia',
  method: 'GET',
  access: 'client',
  input: v.object({ id }),
  output: record({ ...documentEntries, ...file.entries }, wireNames),
});

/** Renames a document. */
export const renameDocument = defineCall({
  name: 'UpdateMedia',
  access: 'client',
  input: record({ id, name: documentName }, { id: 'mediaId' }),
  output: clientDocument,
});

/** Erases a document for good. */
export const deleteDocument = defineCall({
  name: 'DeleteMedia',
  access: 'client',
  input: record({ id }, { id: 'mediaId' }),
});
