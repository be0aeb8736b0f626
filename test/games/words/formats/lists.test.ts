/** Lists as people save them. A word is written `category/word=clue`. */
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeList } from '../../../../source/games/words/commands/encoding.js';
import { parseWordFiles } from '../../../../source/games/words/formats/word-file.js';
import type { Reading } from '../../../../source/games/words/formats/word-list.js';
import { fixture } from '../../../support/program.js';

function parse(text: string, reading?: Reading) {
  const list = parseWordFiles([{ text }], { isUsable: () => true, reading });
  if (!list.ok) throw new Error(list.error.key);
  return list.value;
}

const read = (text: string, reading?: Reading) =>
  parse(text, reading)
    .words.map(
      ({ word, category, clue }) => `${category ? `${category}/` : ''}${word}${clue ? `=${clue}` : ''}`,
    )
    .join(' + ');

// prettier-ignore
test.each([
  ['excel.csv', 'Marte=El planeta rojo + célula=Unidad de la vida; muy pequeña + Oso polar=Vive en el Ártico'],
  ['three-columns.csv', 'Ríos/Ebro=Pasa por Zaragoza + Ríos/Tajo=Llega a Lisboa, en Portugal + Montes/Teide=Un volcán'],
  ['a-category-a-column.csv', 'frutas/pera + frutas/uva + frutas/melón + colores/rojo + colores/verde'],
  ['header.csv', 'nube + lluvia'],
  ['one-line.txt', 'SOL + LUNA + COMETA'],
  ['anki.txt', 'horse=caballo + sheep=oveja'],
  ['dashes.txt', 'volcán=montaña que echa lava + Guinea-Bisáu=país de África + isla=tierra rodeada de agua'],
  ['topics.json', 'Aves/búho + Aves/gaviota + Peces/atún'],
  ['objects.json', 'otter=Swims on its back + heron=Fishes on one leg'],
  ['frequencies.txt', 'casa + perro'],
  ['hunspell.dic', 'abeja + cantar + mesa'],
  ['chapter-column.csv', 'the spoon=la cuchara + the fork=el tenedor + to go for a long walk=dar un paseo largo + to do the washing up=fregar los platos + to lay the table=poner la mesa'],
  ['header-with-extra-columns.csv', 'spoon=cuchara + cloud=nube'],
  ['category-colon-word.txt', 'FRUTA/PERA + FRUTA/MELON + FRUTA/KIWI + COLOR/ROJO + COLOR/VERDE + COLOR/AZUL'],
  ['keyed-by-word.json', 'la nube=cloud + el sol=sun'],
  ['notes-lose-clues.md', 'Animales/gato=cat + Animales/perro=dog + Animales/caballo=horse + Animales/vaca=cow + Animales/lobo / loba=wolf + Animales/Yo canto, tu cantas, el canta'],
  ['sayings.txt', 'Más vale tarde que nunca + El saber no ocupa lugar + Año de nieves, año de bienes + Quien calla otorga'],
  ['hash.csv', 'sostenido=El signo # en música + fa=Do, re, mi, fa # sol + Teide=El pico #1 de España'],
  ['phrases.txt', '¿Dónde vives? + ¡Buen viaje! + Me gustaría... + el/la vecino/a + la nube'],
])('%s', (name, words) => expect(read(decodeList(readFileSync(fixture(`word-lists/${name}`))))).toBe(words));

test.each([
  'Lista del martes\n\npalabras\nnube\nlluvia',
  'Vocabulario del tema 3\npalabras\nnube\nlluvia',
  'palabras;;\nnube;;\nlluvia;;',
])('the name of a single column is no word: %j', (text) => expect(read(text)).toBe('nube + lluvia'));

test('nor is it above rows with clues, or in a template that nobody filled in', () => {
  expect(read('palabras\nnube\tVa por el cielo\nlluvia')).toBe('nube=Va por el cielo + lluvia');
  expect(read('Palabra;Definición\n')).toBe('');
  expect(read('oso polar\npalabra\nnube')).toBe('oso polar + palabra + nube');
});

const PLANETS = 'Marte=Es rojo, y frío + Luna=Sale de noche';

// prettier-ignore
test.each([
  'Marte;Es rojo, y frío\nLuna;Sale de noche',
  'Marte,Es rojo, y frío\nLuna,Sale de noche',
  'Marte, "Es rojo, y frío"\nLuna, "Sale de noche"',
  'Es rojo, y frío\tMarte\nSale de noche\tLuna',
  'Hint;Word\nEs rojo, y frío;Marte\nSale de noche;Luna',
  'palabra,pista\nMarte,Es rojo, y frío\nLuna,Sale de noche',
  'sep=~\nPalabra~Pista\nMarte~Es rojo, y frío\nLuna~Sale de noche',
  '"palabra,pista"\n"Marte,""Es rojo, y frío"""\n"Luna,Sale de noche"',
  'palabra,pista;;\n"Marte,""Es rojo, y frío""";;\nLuna,Sale de noche;;',
  'Palabra;Pista\nMarte;"Es rojo,\r\ny frío"\nLuna;Sale de noche',
  'El cielo;;\n;;\nNº;Término (español);Significado;Nivel\n1;Marte;Es rojo, y frío;fácil\n2;Luna;Sale de noche;fácil',
  ',Astro,Pista\n0,Marte,"Es rojo, y frío"\n1,Luna,Sale de noche',
  '| Palabra | Pista |\n|---|:--|\n| **Marte** | Es rojo, y frío |\n| Luna | Sale de noche |',
  'Tema 3: el cielo\n1. Marte - Es rojo, y frío\n2. Luna = Sale de noche  # fácil',
  'Cosas del cielo\n\n• Marte: Es rojo, y frío\n• Luna (Sale de noche)',
  'Marte     Es rojo, y frío\nLuna      Sale de noche',
  '#separator:Semicolon\n#guid column:1\n#tags column:4\nx7Gq;Marte[sound:m.mp3];"Es rojo,<br>y&nbsp;fr&iacute;o";a\nyy;Luna;Sale de noche;',
  '{"Marte":"Es rojo, y frío","Luna":"Sale de noche"}',
  '{"Marte":{"pista":"Es rojo, y frío"},"Luna":{"pistas":["Sale de noche"]}}',
  '{"version":1,"data":[{"id":1,"definition":"Es rojo, y frío","name":"Marte"},{"x":"Luna","y":"Sale de noche"}]}',
  '[["palabra","pista"],["Marte","Es rojo, y frío"],["Luna","Sale de noche"]]',
  '{"word":"Marte","clue":"Es rojo, y frío"}\n{"word":"Luna","clue":"Sale de noche"}\n',
  '{"words":[{"word":"Marte","category":null,"clue":"Es rojo, y frío"},{"word":"Luna","category":null,"clue":"Sale de noche"}],"skipped":[{"line":3,"reason":"x"}]}',
])('words with clues: %j', (text) => expect(read(text)).toBe(PLANETS));

// prettier-ignore
test.each([
  'frutas;colores\npera;rojo\nuva;',
  'frutas,pera\nfrutas,uva\ncolores,rojo',
  'pera,frutas\nuva,frutas\nrojo,colores',
  'frutas,pera,uva\ncolores,rojo',
  'frutas: pera, uva\ncolores: rojo',
  'frutas:\n- pera\n- uva\n\ncolores:\n- rojo',
  'Tema;Palabra\nfrutas;pera\n;uva\ncolores;rojo',
  'word,category\npera,frutas\nrojo,colores\nuva,frutas',
  '{"frutas":["pera","uva"],"colores":["rojo"]}',
  '{"categories":{"a":{"name":"frutas","words":["pera","uva"]},"colores":{"words":["rojo"]}}}',
  '[{"category":"frutas","word":"pera"},{"category":"frutas","word":"uva"},{"tema":"colores","palabra":"rojo"}]',
])('categories: %j', (text) => expect(read(text)).toBe('frutas/pera + frutas/uva + colores/rojo'));

// prettier-ignore
test.each([
  ['horse,caballo\nsheep,oveja\ndog,', 'horse=caballo + sheep=oveja + dog'],
  ['English;Español\nhorse;caballo', 'horse=caballo'],
  ['horse - caballo', 'horse=caballo'],
  ['cats - gatos\ndogs - perros', 'cats=gatos + dogs=perros'],
  ['happy - feliz, contento\nsad - triste, apenado', 'happy=feliz, contento + sad=triste, apenado'],
  ['palabra;conjunto de letras\nsol;una estrella', 'palabra=conjunto de letras + sol=una estrella'],
  ['dos;=1+1\nuno;El #1 de todos', 'dos==1+1 + uno=El #1 de todos'],
  ['a,"sin cerrar\nsol,una estrella\nmar,"agua"', 'a="sin cerrar + sol=una estrella + mar=agua'],
  ['[Ríos]\nEbro - Pasa por Zaragoza\nTajo', 'Ríos/Ebro=Pasa por Zaragoza + Ríos/Tajo'],
  ['Ríos,Ebro,Pasa por Zaragoza\nMontes,Teide,Es un volcán', 'Ríos/Ebro=Pasa por Zaragoza + Montes/Teide=Es un volcán'],
  ['sol, luna, mar,\npan, sal', 'sol + luna + mar + pan + sal'],
  ['sol - luna - mar', 'sol + luna + mar'],
  ['bloque,ciudad\n1,Lugo\n2,Soria', 'Lugo + Soria'],
  ['3 cerditos - cuento\n7 enanitos - otro', '3 cerditos=cuento + 7 enanitos=otro'],
  ['# nota,"abierta\nsol\nluna"\nmar', 'sol + luna + mar'],
  ['Lista del martes\n""\npalabras\nsol', 'sol'],
  ['Quien calla otorga\nAño de nieves,\u00a0año de bienes', 'Quien calla otorga + Año de nieves, año de bienes'],
  ['palabra;tema\nsol;Cielo # fácil\n"luna";"Cielo" # difícil', 'Cielo/sol + Cielo/luna'],
  ['word,count\ncasa,9120\nperro,4410', 'casa + perro'],
  ['  9120 casa\n  4410 perro', 'casa + perro'],
  ['["sol", "luna"]', 'sol + luna'],
  ['Vocabulario de animales\nperro\ngato', 'perro + gato'],
  ['tema\npista\npalabra', 'tema + pista + palabra'],
  ['oso polar\n\ngato', 'oso polar + gato'],
  ['Mi lista de clase\n\nUna estrella, sol\nSale de noche, luna', 'sol=Una estrella + luna=Sale de noche'],
  ['Mi lista de clase\n\nthe spoon, the fork, the oven', 'the spoon + the fork + the oven'],
  ['H2O\n2 de mayo\n¿Qué hora es?\nStraße\nApolo 11', 'H2O + 2 de mayo + ¿Qué hora es? + Straße + Apolo 11'],
  ['Cielo:\n1 sol - Una estrella\n2 luna - Sale de noche', 'Cielo/sol=Una estrella + Cielo/luna=Sale de noche'],
  ['Inglés 3.º B\n\n1;horse\n2;sheep', 'horse + sheep'],
])('%j', (text, words) => expect(read(text)).toBe(words));

test.each([
  ['sol\nluna\nmar', undefined],
  ['Tema;Palabra\nCielo;sol', undefined],
  ['sol - una estrella\nluna - sale de noche', undefined],
  ['English;Español\nhorse;caballo', 'header'],
  ['[{"english":"horse","spanish":"caballo"}]', 'columns'],
  ['Respuesta\nsol\nluna', 'title'],
  ['Mi lista de clase\n\nsol\nluna', 'title'],
  ['Voz\nMarte\nVenus', 'title'],
  ['Glosario\nsol\nluna', 'title'],
  ['REPASO\nMarte\nVenus', 'title'],
  ['Marte\nVenus\nsol', undefined],
  ['{"title":"Repaso","words":["sol","luna"]}', 'header'],
  ['[{"title":"Cielo","words":["sol","luna"]}]', undefined],
  ['Cielo: sol, luna', 'columns'],
  ['casa 9120\nperro 4410', 'numbers'],
  ['Apolo 11\nSputnik 1\nVoyager 2', 'numbers'],
])('the doubt about %j is %s', (text, doubt) => expect(parse(text).tables[0].doubt).toBe(doubt));

test('a proverb may have 80 characters, but an instruction among words is left out', () => {
  const proverb = 'A quien madruga, Dios le ayuda, y a quien no, también';
  expect(read(`Quien calla otorga\n${proverb}\n${'a b '.repeat(20)}c`)).toBe(
    `Quien calla otorga + ${proverb}`,
  );
  expect(read(`Frase;Tema\nsol;Cielo\n${proverb};Dichos`)).toBe(`Cielo/sol + Dichos/${proverb}`);
  expect(read('sol\nluna\nCopia cada palabra tres veces en tu cuaderno')).toBe('sol + luna');
});

describe('a table without known headings', () => {
  const table = 'frutas,colores\npera,rojo\nuva,';

  test('says which reading it took, unless one was asked for', () => {
    expect(parse(table).tables).toMatchObject([{ doubt: 'guessed', layout: { reading: 'categories' } }]);
    expect(parse(table, 'categories').tables).toMatchObject([{ doubt: undefined }]);
  });

  test.each([
    ['clues', table, 'frutas=colores + pera=rojo + uva'],
    ['words', table, 'frutas + colores + pera + rojo + uva'],
    ['categories', 'campo,mar\nvaca,pez', 'campo/vaca + mar/pez'],
    ['words', 'palabra\nfrase', 'palabra + frase'],
  ] as const)('takes the reading %s', (reading, text, words) => expect(read(text, reading)).toBe(words));
});

test('a skipped row has its own line and its true reason', () => {
  const rows = [
    'Mi lista',
    'palabra;pista;tema',
    'sol;"dos\nlíneas"',
    ';sin palabra',
    `mar;${'a'.repeat(201)}`,
  ];
  const { skipped } = parse([...rows, `pan;;${'a'.repeat(41)}`, 'R_2;robot'].join('\n'));
  expect(skipped.map(({ line, reason }) => `${line} ${reason.key}`)).toEqual([
    '1 title',
    '5 no-word',
    '6 long-clue',
    '7 long-category',
    '8 not-letters',
  ]);
  expect(parse('[\n"sol",\n"r_2",\n"sol"\n]').skipped.map(({ line }) => line)).toEqual([3, 4]);
});

test.each([
  ['Windows', 'mel\xf3n\r\no\x92clock', "melón + o'clock"],
  ['Windows, with signs only', 'o\x92clock\r\nGuinea\x96Bissau\r\n\xa0sol', "o'clock + Guinea-Bissau + sol"],
  ['MS-DOS', 'mel\xa2n\r\n\xa0rbol\r\nni\xa4o', 'melón + árbol + niño', 'cp850'],
  ['Macintosh', 'mel\x97n\rni\x96o\r', 'melón + niño', 'macintosh'],
])('the encoding of %s', (_, bytes, words, encoding?) =>
  expect(read(decodeList(Buffer.from(bytes, 'latin1'), encoding))).toBe(words),
);

test('any table with known headings reads back, whatever its separator, order and quoting', () => {
  const word = fc.stringMatching(/^[A-ZÑa-záé]{2,9}$/);
  const clue = fc.stringMatching(/^[a-z][a-z,;|:" -]{0,30}[a-z]$/).map((text) => text.replace(/ +/g, ' '));
  const rows = fc.uniqueArray(fc.record({ word, clue, category: fc.constantFrom('Ríos', 'Montes') }), {
    minLength: 1,
    selector: (row) => row.word.normalize('NFD').replace(/\W/g, '').toLowerCase(),
  });
  const order = fc.shuffledSubarray(['word', 'clue', 'category'] as const, { minLength: 3 });
  fc.assert(
    fc.property(
      rows,
      order,
      fc.constantFrom(...',;\t|'),
      fc.boolean(),
      (words, names, separator, quotesAll) => {
        const quoted = (cell: string) =>
          quotesAll || cell.includes('"') || cell.includes(separator)
            ? `"${cell.replaceAll('"', '""')}"`
            : cell;
        const table = [names, ...words.map((row) => names.map((name) => row[name]))];
        const list = parse(table.map((row) => row.map(quoted).join(separator)).join('\r\n'));
        expect(new Set(list.words)).toEqual(new Set(words.map((row) => ({ ...row }))));
      },
    ),
    { numRuns: 300, seed: 16 },
  );
});

test('any JSON gives a list or a refusal', () => {
  fc.assert(
    fc.property(fc.json(), (text) => {
      const list = parseWordFiles([{ text }], { isUsable: () => true });
      if (list.ok) for (const { word } of list.value.words) expect(word).toMatch(/^(?=.*\p{L})\P{C}{1,80}$/u);
    }),
    { numRuns: 300, seed: 16 },
  );
  expect(parse(`${'{"a":'.repeat(2000)}1${'}'.repeat(2000)}`).words).toEqual([]);
});
