import { truncateSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { listSummaries } from '../../source/store/summaries.js';
import { newFolder } from '../support/program.js';
import { addResult, folderAt } from '../support/records.js';

it('passes over a cache of 1 GB without reading it', () => {
  const home = newFolder();
  const { id } = addResult(home, {});
  const folder = folderAt(home);
  folder.write('cache/results', {});
  truncateSync(folder.pathOf('cache/results'), 2 ** 30);
  expect(listSummaries(folder)).toMatchObject([{ id }]);
  expect(process.resourceUsage().maxRSS / 1024).toBeLessThan(800);
});

it('lists the results once for many pages, and again as soon as another terminal adds one', () => {
  const home = newFolder();
  const folder = folderAt(home);
  addResult(home, {});
  utimesSync(join(home, 'results'), 1000, 1000);
  expect(listSummaries(folder)).toBe(listSummaries(folder));
  for (const count of [2, 3]) {
    addResult(home, {});
    expect(listSummaries(folder)).toHaveLength(count);
  }
});
