import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';

it('does not compile a wrong coach, a wrong setting or a missing piece of data', () => {
  const flags =
    '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --jsx react-jsx --types node';
  const command = ['node_modules/typescript/bin/tsc', ...flags.split(' '), 'test/arcade/wrong-wiring.ts'];
  expect(spawnSync(process.execPath, command, { encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
});
