import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** A package with no licence file gives its copyright line at the head of its code, or else names its author. */
function copyrightIn(files) {
  return files.map((file) => /Copyright \(c\) .*/.exec(readFileSync(file, 'utf8'))?.[0]).find(Boolean);
}

function noticeOf(folder, files) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(?:licen[cs]e|notice|copying)/i.test(file))
    .sort()
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (texts.length === 0) {
    const copyright = copyrightIn(files) ?? (author && `By ${author.name ?? author}.`);
    if (!copyright) throw new Error(`${name} is bundled, but has no licence file, copyright line or author`);
    texts.push(copyright, `The ${license} terms are those given elsewhere in this file.`);
  }
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** The licence and notice files of every package that has a file among `inputs`. */
export function thirdPartyNotices(inputs) {
  const folderOf = (path) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(path)?.[0];
  const folders = [...new Set(inputs.flatMap((path) => folderOf(path) ?? []))].sort();
  const filesIn = (folder) => inputs.filter((path) => folderOf(path) === folder);
  const notices = new Set(folders.map((folder) => noticeOf(folder, filesIn(folder))));
  return `The files in this folder include these packages.\n\n${[...notices].join(`\n\n${'-'.repeat(78)}\n\n`)}\n`;
}
