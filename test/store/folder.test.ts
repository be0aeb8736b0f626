import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { openFolder } from '../../source/store/folder.js';
import { newFolder } from '../support/program.js';

it('is not saving only for as long as writes are refused, and warns once', () => {
  const [root, onTrouble] = [join(newFolder(), 'home'), vi.fn()];
  const folder = openFolder(root, onTrouble);
  writeFileSync(root, '');
  expect([folder.write('a', {}), folder.write('a', {}), folder.remove('b'), folder.isWritable()]).toEqual([
    false,
    false,
    true,
    false,
  ]);
  rmSync(root);
  expect([folder.write('a', {}), folder.isWritable(), onTrouble.mock.calls.length]).toEqual([true, true, 1]);
});
