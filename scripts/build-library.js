/** The library: one ES module for Node and browsers alike, with its type declarations. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'rolldown';
import { isolatedDeclarationSync } from 'rolldown/experimental';

/** Declares a file and those that its declarations name. They annotate every export, so no checker is needed. */
function declare(root, folder, file, done = new Set()) {
  if (done.has(file)) return;
  done.add(file);
  const { code, errors } = isolatedDeclarationSync(file, readFileSync(join(root, 'source', file), 'utf8'));
  if (errors.length > 0) throw new Error(`${file}: ${errors[0].message}`);
  const path = join(folder, 'types', file.replace(/\.ts$/, '.d.ts'));
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, code);
  for (const [, name] of code.matchAll(/from "(.*)\.js"/g))
    declare(root, folder, join(dirname(file), `${name}.ts`), done);
}

/** Gives the files that went in. */
export async function buildLibrary(root, folder) {
  const { output } = await build({
    cwd: root,
    input: 'source/index.ts',
    platform: 'neutral',
    output: { file: join(folder, 'index.js'), format: 'esm', comments: false },
  });
  declare(root, folder, 'index.ts');
  return output[0].moduleIds;
}
