import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { Fault } from '../../../../source/core/fault.js';
import { MAX_PUPILS, nicksFor } from '../../../../source/games/words/class/names.js';
import { playerFor } from '../../../../source/games/words/class/pupils.js';
import { readRoster } from '../../../../source/games/words/class/roster.js';
import { PLAYER_FILES } from '../../../../source/platform/files.js';
import { checkNick, sortedByName } from '../../../../source/store/player.js';
import { fixture, newFile, newFolder } from '../../../support/program.js';
import { addPlayer, folderAt } from '../../../support/records.js';

const namesIn = async (content: string | Uint8Array, name = '3A.csv') =>
  (await readRoster(PLAYER_FILES, newFile(content, name), 'en')).names;

const PLAIN = 'Muro Sanz\nMaría del Carmen López\nMuñoz Gil\nÁlvaro Paz\n';
const SORTED = ['Álvaro Paz', 'María del Carmen López', 'Muñoz Gil', 'Muro Sanz'];

test.each([
  ['one a line', PLAIN],
  ['Windows-1252', Buffer.from(PLAIN, 'latin1')],
  ['UTF-16', Buffer.from(`\ufeff${PLAIN}`, 'utf16le')],
  ['decomposed accents', PLAIN.normalize('NFD')],
  ['mixed line ends', 'Muro Sanz\r\nMaría del Carmen López\nMuñoz Gil\rÁlvaro Paz\r\n'],
  [
    'a title, numbers and gaps',
    '3º B\n\n1. Muro Sanz\n2) María del Carmen López\n\n3 Muñoz  Gil\n- Álvaro Paz ',
  ],
  ['one heading', `Alumno/a\n${PLAIN}`],
  [
    'columns under a title',
    'Curso 2026;;\nNº;Nombre;Apellidos;Correo\n1;Muro;Sanz;a@b.es\n2;María del Carmen;López;\n3;Muñoz;Gil;\n4;Álvaro;Paz;',
  ],
  ['a stray tab among commas', 'Name,Surname\nMuro,Sanz\nMaría del\tCarmen,López\nMuñoz,Gil\nÁlvaro,Paz\n'],
  [
    'columns with no headings',
    '1\tMuro Sanz\t3A\n2\tMaría del Carmen López\t3A\n3\tMuñoz Gil\t3A\n4\tÁlvaro Paz\t3A',
  ],
])('reads a class with %s, in Spanish order', async (_, content) => {
  expect(await namesIn(content)).toEqual(SORTED);
});

test.each([
  'Muro Sanz, Ana\nMuñoz, Pedro\n',
  'Apellidos;Nombre\nMuro Sanz;Ana\nMuñoz;Pedro\n',
  'Alumno,Grupo\n"Muro Sanz, Ana",3A\n"Muñoz, Pedro",3A\n',
])('keeps surnames first in %j', async (content) => {
  expect(await namesIn(content)).toEqual(['Muñoz, Pedro', 'Muro Sanz, Ana']);
});

test.each([
  ['Nombre\n', 'no names'],
  ['Ana Gil\nana gil\n', 'twice'],
  ['Ana, Luis, Marta\n', 'not clear'],
  ['Ana;Luis;Marta\n', 'not clear'],
  ['Alumno,Grupo\nMuro Sanz, Ana,3A\nMuñoz, Pedro,3A\n', 'not clear'],
  ['"Ana Gil\nLuis Paz\n', 'not clear'],
  ['MarÃ­a\nLuis\n', 'accents'],
  ['María del Carmen López\0\nÍñigo Muñoz\nAna Muro\nJulio Pérez\n', 'accents'],
  ['%PDF-1.7\n', 'PDF'],
  ['a'.repeat(81), 'too long'],
  [Array.from({ length: MAX_PUPILS + 1 }, (_, index) => `Ana ${index}`).join('\n'), 'more than 300'],
])('refuses file %#, and says why', async (content, cause) => {
  const fault = await namesIn(content).catch((error) => error);
  expect(fault).toBeInstanceOf(Fault);
  expect(fault.message).toContain(cause);
});

test.each([
  ['Hugo', 'Hugo'],
  ['María del Carmen López', 'María Carmen'],
  ['Muro Sanz, Ana', 'Ana Muro Sanz'],
])('%s plays as %s', (name, nick) => {
  expect(nicksFor(name).next().value).toBe(nick);
});

test('gives each pupil one player of their own, who is never the teacher', () => {
  const home = newFolder();
  const teacher = addPlayer(home, 'Marta');
  const names = [
    'Marta',
    'José Luis Rodríguez Paz',
    'José Luis Rodríguez Pérez',
    'Invitado',
    '李',
    'x'.repeat(80),
  ];
  const players = () => names.map((name) => playerFor(folderAt(home), name, 0, teacher)!);
  const first = players();
  expect(new Set([teacher, ...first].map(({ id }) => id)).size).toBe(names.length + 1);
  expect(first.filter(({ nick }) => !checkNick(nick).ok)).toEqual([]);
  expect(players()).toEqual(first);
});

test('reads a spreadsheet of one sheet, and refuses several', async () => {
  const rows = [
    ['Nombre', 'Apellidos'],
    ['Ana', 'Muro'],
    ['Ana', 'Muñoz'],
  ].map(
    (cells) =>
      `<table-row>${cells.map((cell) => `<table-cell><p>${cell}</p></table-cell>`).join('')}</table-row>`,
  );
  const ods = zipSync({
    mimetype: strToU8('application/vnd.oasis.opendocument.spreadsheet'),
    'content.xml': strToU8(
      `<document-content><body><spreadsheet><table name="3A">${rows.join('')}</table></spreadsheet></body></document-content>`,
    ),
  });
  expect(await namesIn(ods, '3A.ods')).toEqual(['Ana Muñoz', 'Ana Muro']);
  await expect(namesIn(readFileSync(fixture('word-lists/sheets.xlsx')), 'a.xlsx')).rejects.toThrow(
    'several sheets',
  );
});

test('a pupil is the same one with the surnames first, and another with them swapped', () => {
  const folder = folderAt(newFolder());
  const names = ['Ana García López', 'García López, Ana', 'garcia lopez ana', 'Ana López García'];
  const [first, ...rest] = names.map((name) => playerFor(folder, name, 0)?.id);
  expect(rest.map((id) => id === first)).toEqual([true, true, false]);
});

test('namesakes keep their order, and so their numbers', () => {
  const sorted = sortedByName(['Lucía', 'Muñoz', 'lucia', 'Munuera'], (name) => name);
  expect(sorted).toEqual(['Lucía', 'lucia', 'Munuera', 'Muñoz']);
});
