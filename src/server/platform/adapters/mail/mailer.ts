export interface Mail {
  to: string;
  from: { name: string; replyTo: string | null };
  subject: string;
  text: string;
  html: string;
  attachments: { fileName: string; contentType: string; content: string; encoding?: 'base64' }[];
}

export interface Mailer {
  /** `id` is the same when a job is run again. */
  send(id: string, mail: Mail): Promise<void>;
}
