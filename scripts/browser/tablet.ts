/** Every game on a tablet, with nothing but a finger and the soft keyboard that a tap brings up. */
import assert from 'node:assert/strict';
import { savesIn } from '../../test/support/served.js';
import { CELLS, RULER, placeOf, shownAt, storedBoard } from './board.js';
import { type Place, TABLET, type Trial, openTab } from './tab.js';

export async function tabletAlone({ browser, room, step, picture }: Trial): Promise<void> {
  const tab = await openTab(browser, room.url, { ...TABLET, permissions: ['clipboard-read'] });
  const { page, tap, touch, waitFor } = tab;
  const tapButton = (name: string): Promise<void> => page.getByRole('button', { name, exact: true }).tap();
  const softKeyboard = (mode: 'text' | 'none'): Promise<unknown> =>
    tab.until(`document.activeElement.inputMode === '${mode}'`);

  /** As a soft keyboard does it: text arrives, and no keys. */
  async function write(prompt: string, text: string): Promise<void> {
    await tap(prompt);
    await softKeyboard('text');
    await page.keyboard.insertText(text);
    await waitFor(`${prompt} ${text}`);
    await tapButton('Intro');
  }

  /** The keys that a game draws, in the rows that match these. */
  function keysIn(...rows: RegExp[]): Map<string, Place> {
    const keys = rows.flatMap((row) => {
      const y = tab.lines().findLastIndex((line) => row.test(line));
      const { 0: text = '', index: left = 0 } = row.exec(tab.lines()[y]) ?? {};
      return [...text.matchAll(/\S/g)].map(({ 0: key, index }) => [key, { x: left + index, y }] as const);
    });
    return new Map(keys);
  }

  async function tapKeys(keys: Map<string, Place>, text: Iterable<string>): Promise<void> {
    for (const key of text) await touch(keys.get(key) ?? assert.fail(`No ${key} on:\n${tab.screen()}`));
  }

  /** Opens a game from the home page, taking the first choice of each menu on the way. */
  async function open(name: string, shown: RegExp): Promise<void> {
    if (!tab.screen().includes('Retos de hoy')) await tapButton('Esc');
    await waitFor('Retos de hoy');
    const { x } = tab.find('Buscaminas clásico');
    const y = tab.lines().findIndex((line) => new RegExp(`^${name}(?:  |$)`).test(line.slice(x)));
    await touch({ x, y });
    await waitFor(() => !tab.screen().includes('Retos de hoy'));
    while (!shown.test(tab.screen())) {
      const [heading] = tab.lines();
      await tapButton('Intro');
      await waitFor(() => tab.lines()[0] !== heading || shown.test(tab.screen()));
    }
  }

  /** As its keys spell it. A game is stored once a move has been made. */
  async function secretOf(name: string): Promise<string> {
    const stored = () => savesIn(room).find(({ game, moves }) => game === name && moves.length > 0);
    await waitFor(() => stored() !== undefined);
    return [...(stored()?.puzzle.secret ?? '')]
      .map((letter) => (letter === 'ñ' ? 'Ñ' : `${letter}`.normalize('NFD')[0].toUpperCase()))
      .join('');
  }

  /** Any guess first, to learn the secret. */
  async function solve(name: string, keys: Map<string, Place>, guess: string): Promise<void> {
    await tapKeys(keys, guess);
    await tap('Intro probar', /Intento 2|compartir/);
    if (tab.screen().includes('compartir')) return;
    await tapKeys(keys, await secretOf(name));
    await tap('Intro probar', 'compartir');
  }

  await step('a tap brings up the keyboard for the name, and it goes afterwards', async () => {
    await softKeyboard('none');
    await write('Tu nombre:', 'Toño');
    await waitFor('En la sala: 1');
    await softKeyboard('none');
    await tap('jugar por tu cuenta', 'Retos de hoy');
    await picture(tab, 'menu');
  });

  await step('Minesweeper: a tap opens, and a long press flags', async () => {
    await open('Buscaminas', RULER);
    await touch(placeOf(tab, CELLS[40]));
    await waitFor(() => savesIn(room).length > 0);
    const { mines } = storedBoard(room);
    const mine = CELLS.filter(({ row, column }) => mines[row][column])[0];
    await touch(placeOf(tab, mine), () => waitFor(() => shownAt(tab, mine) === '⚑'));
    await picture(tab, 'mines');
    await softKeyboard('none');
  });

  await step('Wordle, and its result goes to the clipboard', async () => {
    await open('Wordle', /Q +W +E/);
    await solve('wordle', keysIn(/Q +W.*P/, /A +S +D.*Ñ/, /Z +X.*M/), 'SUEÑO');
    await picture(tab, 'wordle');
    await tap('compartir', '🟩');
    await tab.until(`navigator.clipboard.readText().then((text) => text.includes('🟩🟩🟩🟩🟩'))`);
    await tapButton('Esc');
    await waitFor('compartir');
  });

  await step('Mastermind', async () => {
    await open('Mastermind', /Intento 1/);
    await solve('mastermind', keysIn(/1 +2 +3$/, /4 +5 +6$/), '1234');
    await picture(tab, 'mastermind');
  });

  await step('the classic board, which asks for its row and column', async () => {
    await open('Buscaminas clásico', /Fila:/);
    await write('Fila:', '4');
    await write('Columna:', '4');
    await waitFor(/4 \|( +\S){3} +[^# ]/);
  });

  await step('Ahorcado', async () => {
    await open('Ahorcado', /A +B +C/);
    const keys = keysIn(/A +B +C.*/, /J +K +L.*/, /R +S +T.*/);
    await tapKeys(keys, 'W');
    await picture(tab, 'hangman');
    const letters = new Set((await secretOf('hangman')).replace(/[^A-VX-ZÑ]/g, ''));
    await tapKeys(keys, letters);
    await waitFor(/Puntos: [1-9]/);
  });

  assert.deepEqual(tab.errors, []);
}
