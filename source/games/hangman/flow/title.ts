import type { App } from '../../../arcade/contract.js';
import { hangmanLabels } from '../messages/entry.js';

export function pageTitle(app: App, page: string): string {
  return `${hangmanLabels.title[app.language()]} · ${page}`;
}
