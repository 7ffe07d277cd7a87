import type { Command } from 'commander';
import { openApiDocument } from '../../http/openapi';
import { print, type Shell } from '../shell';

export function openApiCommand(program: Command, { stdout }: Shell): void {
  program
    .command('openapi')
    .description("print the API's OpenAPI 3.1 document")
    .action(() => print(stdout, JSON.stringify(openApiDocument(), null, 2)));
}
