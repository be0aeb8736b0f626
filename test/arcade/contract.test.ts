import ts from 'typescript';
import { expect, it } from 'vitest';

it('does not compile a wrong coach, a wrong setting or a missing piece of data', () => {
  const file = 'test/arcade/wrong-wiring.ts';
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram([file], ts.parseJsonConfigFileContent(config, ts.sys, '.').options);
  // Only this file is checked: `npm run lint` checks the source that it imports.
  const source = program.getSourceFile(file)!;
  const errors = [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
  expect(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
});
