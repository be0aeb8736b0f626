import { expect, test } from 'vitest';
import { loadHangmanWords } from '../../../source/games/words/dictionaries.js';
import { outputOf } from '../../support/output.js';
import { newFolder, start } from '../../support/program.js';

test('the news comes first, nothing is drawn, and a word repeats the state', () => {
  const stdout = outputOf('hangman --secret casa --screen-reader', { input: 'a\nx\n/estado\n' });
  expect(stdout).toMatch(
    /: a\nLa a está en 2 y 4\.\n[^]*: x\nLa x no está\.\nQuedan 5[^]*hueco, a, hueco, a[^]*Fallos: x\./,
  );
  expect(stdout).not.toMatch(/[_|+=]/);
});

test('a round is won from the sentences alone', async () => {
  const args = 'hangman --screen-reader --rules dictionary --level easy --music 0 --seed 7 --player Ana';
  const { child, output, printed, closed } = start(args.split(' '), newFolder());
  child.stdin.write('\n\n');
  await printed('Letra o palabra');
  const length = Number(/Palabra de (\d+) letras/.exec(output.stdout)![1]);
  let words = (await loadHangmanWords('es')).filter((word) => word.length === length);
  let letters = [...'abcdefghijklmnopqrstuvwxyz'];
  while (!/Has (ganado|perdido)/.test(output.stdout)) {
    const having = (letter: string) => words.filter((word) => word.includes(letter)).length;
    const [letter, ...rest] = letters.toSorted((one, other) => having(other) - having(one));
    letters = rest;
    output.stdout = '';
    child.stdin.write(`${letter}\n`);
    await expect.poll(() => output.stdout, { interval: 5, timeout: 30_000 }).toMatch(/: $/);
    const places = /está en (.*)\./.exec(output.stdout)?.[1].match(/\d+/g) ?? [];
    words = words.filter((word) =>
      [...word].every((each, at) => (each === letter) === places.includes(`${at + 1}`)),
    );
  }
  expect(output.stdout).toContain(`¡Has ganado! La palabra era «${words[0]}»`);
  child.stdin.end();
  await closed;
});

test('letters that sound alike are named, and places count within each word', () => {
  const stdout = outputOf(['hangman', '--secret', 'la playa', '--screen-reader'], {
    input: 'a\ny\nv\nv\n/estado\n',
  });
  expect(stdout).toContain('La a está en la palabra 1, posición 2; la palabra 2, posiciones 3 y 5.');
  expect(stdout).toContain('La i griega está en la palabra 2, posición 4.');
  expect(stdout).toMatch(/La uve no está[^]*probado «uve»[^]*2 huecos, a, i griega, a\.\nFallos: uve\./);
});

test('the menu says in a sentence how to change the language', () => {
  expect(outputOf('menu --screen-reader')).toContain('Para cambiar el idioma al inglés, escribe la letra e.');
  expect(outputOf('menu')).not.toContain('Para cambiar');
});
