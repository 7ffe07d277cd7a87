/** Something that whoever runs the server must put right. The command line prints it without a stack. */
export class SetupError extends Error {}
