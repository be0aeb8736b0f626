import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { nameTiles } from '../../../source/arcade/room/projector.js';
import { range } from '../../../source/core/lists.js';
import { COMPACT, textLines } from '../../../source/ui/text/font.js';
import { KEY } from '../../support/keys.js';
import { outputOf } from '../../support/output.js';
import { newFolder } from '../../support/program.js';
import { lobbyOf } from './support.js';

const WORDS = { 'El planeta rojo': 'marte', 'Echa lava': 'volcan' };
const PLAIN = { language: 'es', theme: 'dark', color: false, charset: 'unicode' };
const ANSWERS = /marte|volc[aá]n/i;

async function classOf(names: string[], flags = '') {
  const folder = newFolder();
  const [words, pupils] = [join(folder, 'tema.csv'), join(folder, 'clase.txt')];
  writeFileSync(words, 'Palabra;Pista\nMarte;El planeta rojo\nvolcán;Echa lava\n');
  writeFileSync(pupils, names.join('\n'));
  const room = await lobbyOf(`serve --words ${words} --pupils ${pupils}${flags}`);
  async function sit(name: string) {
    const pupil = room.arrive();
    await pupil.choose(name, /Hola|Ronda/);
    return pupil;
  }
  return { ...room, sit, words, pupils };
}

async function solve(pupil, round: number) {
  await pupil.waitFor(new RegExp(`${round} de 2[^]*Pulsa una letra`));
  const [, word] = Object.entries(WORDS).find(([clue]) => pupil.screen().includes(clue))!;
  await pupil.send(word, 'La palabra era');
}

it('lets a class play at its own pace, and gives the sheet that `marks` gives', async () => {
  const { home, host, sit, arrive, words, pupils } = await classOf([
    'María del Carmen López',
    'Hugo Muro',
    'Hugo Muñoz',
  ]);
  const maria = await sit('María');
  const other = arrive();
  await other.choose('María', 'en uso');
  await host.waitFor(/Muñoz +falta[^]*López +dentro/);
  await host.send(KEY.enter, 'a su ritmo');
  await solve(maria, 1);
  await maria.send(KEY.enter);
  await solve(maria, 2);
  await maria.send(KEY.enter, 'Has terminado');
  await host.waitFor(/López.*2\/2/);
  expect(host.output()).not.toMatch(ANSWERS);

  await host.send('n', /López +10/);
  const stdout = outputOf(['marks', '--words', words, '--pupils', pupils, '--json'], { home });
  expect(JSON.parse(stdout).pupils).toEqual([
    { name: 'Hugo Muñoz', mark: null, right: 0, played: 0 },
    { name: 'Hugo Muro', mark: null, right: 0, played: 0 },
    { name: 'María del Carmen López', mark: 10, right: 2, played: 2 },
  ]);
});

it('goes word by word, and shows who is stuck among thirty on a small screen', async () => {
  const names = range(30).map(
    (index) =>
      `Alumna Número ${String.fromCharCode(65 + (index % 26))}${'a'.repeat(1 + index / 26)} de la Torre`,
  );
  const { host, sit } = await classOf([...names, 'Zoe Zapata', 'Abel Abad']);
  const [abel, zoe] = [await sit('Abel'), await sit('Zoe')];
  await host.send('j', 'Palabra 1 de 2');
  await solve(abel, 1);
  await abel.send(KEY.enter, 'Espera a la siguiente');
  await zoe.send('z', 'Z');
  expect(host.screen()).not.toContain('necesita ayuda');
  host.pass(45_000);
  await host.waitFor(/Zoe Zapata.*necesita ayuda/);
  expect(host.screen()).toMatch(/Abel Abad.*ha terminado/);

  await host.send(KEY.enter, 'Palabra 2 de 2');
  await solve(zoe, 2);
  await host.send(KEY.enter, 'Fin de la lista');
  await abel.waitFor('Has terminado');
  expect(host.output()).not.toMatch(ANSWERS);
  await host.send('n', /Abel Abad +10.*1/);
});

it('lets a pupil give back a name that is not theirs, until they have made a move', async () => {
  const { host, sit } = await classOf(['Ana Gil', 'Eva Paz', 'Leo Rey']);
  const pupil = await sit('Ana');
  await pupil.send('n', '¿Quién eres?');
  await host.waitFor(/Ana Gil +falta/);
  await pupil.choose('Eva', 'Hola, Eva');
  await host.send(KEY.enter, 'a su ritmo');
  await pupil.waitFor('Pulsa una letra');
  await pupil.send(KEY.escape, 'No soy Eva Paz');
  await pupil.choose('No soy', '¿Quién eres?');
  await pupil.choose('Leo', 'Pulsa una letra');
  await pupil.send('z', 'Fallo');
  await pupil.send(KEY.escape, 'Ajustes');
  expect(pupil.screen()).not.toContain('No soy');
  await host.waitFor(/Eva Paz +falta[^]*Leo Rey.*0\/2/);
});

it.each([
  ['hangman', 'Pulsa una letra', ''],
  ['wordle', 'Intento 1', KEY.enter],
])("offers a pupil no way to share the class's word in %s", async (game, start, submit) => {
  const { host, sit } = await classOf(['Ana Gil'], ` --game ${game} --rounds 1 --seed 1`);
  const pupil = await sit('Ana');
  await host.send(KEY.enter, 'a su ritmo');
  await pupil.waitFor(start);
  await pupil.send((pupil.screen().includes('rojo') ? 'marte' : 'volcan') + submit, 'revisar');
  expect(pupil.screen()).not.toContain('compartir');
  await pupil.send('=');
  await pupil.send('?', 'Ayuda');
  expect(pupil.state.output).not.toContain('bc1-');
});

it('draws the names large on a projector, and tells two of one name apart', () => {
  const people = ['Ana Muro', 'Blanco, Ana', 'Leo Rey', '李明'].map((name) => ({ name, facts: ['1/2'] }));
  const lines = nameTiles(PLAIN, people, { columns: 40, rows: 20 })!;
  const drawn = ['Ana M', 'Ana B', 'Leo'].flatMap((name) => [...textLines(name, COMPACT)!, '1/2']);
  expect(lines.map((line) => line.trimEnd())).toEqual(
    [...drawn, '', '', '', '李明', '1/2'].map((line) => line.trimEnd()),
  );
  expect(nameTiles(PLAIN, people, { columns: 40, rows: 9 })).toBeUndefined();
});
