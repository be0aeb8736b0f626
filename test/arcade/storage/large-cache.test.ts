import { truncateSync } from 'node:fs';
import { expect, it } from 'vitest';
import { listSummaries } from '../../../source/arcade/storage/summaries.js';
import { newFolder } from '../../support/program.js';
import { addResult, folderAt } from '../../support/records.js';

it('passes over a cache of 1 GB without reading it', () => {
  const home = newFolder();
  const { id } = addResult(home, {});
  const folder = folderAt(home);
  folder.write('cache/results', {});
  truncateSync(folder.pathOf('cache/results'), 2 ** 30);
  expect(listSummaries(folder)).toMatchObject([{ id }]);
  expect(process.resourceUsage().maxRSS / 1024).toBeLessThan(800);
});
