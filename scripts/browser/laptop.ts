/** A round of Minesweeper between a laptop's browser and `ssh`, with all that can happen to either on the way. */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { type AddressInfo, type Socket, connect, createServer } from 'node:net';
import { join } from 'node:path';
import { type Position, neighbours } from '../../source/core/grid.js';
import { type Field, createField } from '../../source/games/minesweeper/buscaminas.js';
import { applyMove } from '../../source/games/minesweeper/engine/moves.js';
import { click } from '../../test/support/keys.js';
import { type Pty, openPty } from '../../test/support/pty.js';
import { type Served, savesIn } from '../../test/support/served.js';
import { BEGINNER, CELLS, RULER, isLeft, placeOf, shownAt, shows, storedBoard } from './board.js';
import { LAPTOP, type Tab, type Trial, openTab } from './tab.js';

/** The network between the page and the room, which can be cut. */
async function openCable(port: number) {
  const sockets = new Set<Socket>();
  let isCut = false;
  const server = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(port, '127.0.0.1');
    for (const end of [near, far]) sockets.add(end.setNoDelay().on('error', () => undefined));
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    host: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    cut() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    mend: () => (isCut = false),
  };
}

/** With none of this machine's settings or keys. */
function openSsh({ home, sshPort, code }: Served): Pty {
  const options = [
    'StrictHostKeyChecking=accept-new',
    `UserKnownHostsFile=${join(home, 'known-hosts')}`,
    'IdentityFile=none',
    'IdentityAgent=none',
  ].flatMap((option) => ['-o', option]);
  return openPty('ssh', ['-F', 'none', ...options, '-p', `${sshPort}`, `${code}@127.0.0.1`]);
}

/** All but a margin and what is left over of a cell. */
async function fillsWindow(tab: Tab): Promise<void> {
  await tab.until(`(({ width, height }) => [innerWidth - width, innerHeight - height]
    .every((spare) => spare >= 0 && spare < 32))(document.querySelector('canvas').getBoundingClientRect())`);
}

export async function laptopAgainstSsh({ browser, room, step, picture }: Trial): Promise<void> {
  const cable = await openCable(room.port);
  const tab = await openTab(browser, `http://${cable.host}/#not-the-code`, {
    ...LAPTOP,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const { page, devtools } = tab;
  const { keyboard, mouse } = page;
  let ssh = openSsh(room);

  function clickOf(cell: Position, button: 'left' | 'right'): string {
    const { x, y } = placeOf(ssh, cell);
    return click(x, y, button);
  }

  async function press(cell: Position, ...buttons: ('left' | 'right')[]): Promise<void> {
    const { x, y } = await tab.pointAt(placeOf(tab, cell));
    await mouse.move(x, y);
    for (const button of buttons) await mouse.down({ button });
    for (const button of buttons) await mouse.up({ button });
  }

  await step('asks again for a wrong code, and then fills the window', async () => {
    await page.getByLabel('Ese no es el código').fill(room.code);
    await picture(tab, 'code');
    await keyboard.press('Enter');
    await tab.waitFor('Tu nombre:');
    await fillsWindow(tab);
  });

  await step('takes a dead key, an ñ and a paste', async () => {
    await devtools.send('Input.imeSetComposition', { text: '´', selectionStart: 1, selectionEnd: 1 });
    await devtools.send('Input.insertText', { text: 'Í' });
    await tab.waitFor('nombre: Í');
    const key = { key: 'ñ', code: 'Semicolon', windowsVirtualKeyCode: 192 };
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', text: 'ñ', ...key });
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
    await page.evaluate(`navigator.clipboard.writeText('igo')`);
    await keyboard.press('ControlOrMeta+V');
    await tab.waitFor('nombre: Íñigo');
    await keyboard.press('Enter');
    await tab.waitFor('En la sala: 1');
  });

  await step('ssh joins with no key, and starts a round', async () => {
    await ssh.waitFor('Tu nombre:');
    await ssh.send('Begoña\r', 'Íñigo');
    await tab.waitFor('Begoña');
    await ssh.send('\r', 'Principiante');
    await ssh.send('\r', RULER);
    await tab.waitFor(RULER);
  });

  // Some cell beside a number is closed. A flag put on it and taken off has the round stored.
  const [first] = CELLS.filter((cell) => /\d/.test(shownAt(ssh, cell)));
  for (const cell of neighbours(BEGINNER, first)) await ssh.send(clickOf(cell, 'right').repeat(2));
  await ssh.waitFor(() => savesIn(room).length > 0);
  const { mines, start } = storedBoard(room);
  const isMine = ({ row, column }: Position): boolean => mines[row][column];
  const opening = applyMove(createField(mines), { kind: 'reveal', ...start });

  /** Opens every safe cell that is left, each once the one before has been shown. */
  async function finish(
    screen: Tab | Pty,
    from: Field,
    reveal: (cell: Position) => Promise<void>,
  ): Promise<void> {
    let field = from;
    for (const cell of CELLS) {
      if (!isLeft(field, cell)) continue;
      await screen.waitFor(() => shows(screen, field));
      await reveal(cell);
      field = applyMove(field, { kind: 'reveal', ...cell });
    }
  }

  const isBack = (): boolean =>
    RULER.test(tab.screen()) && tab.screen().includes('⚑ 0') && shows(tab, opening);

  await step('the right button flags', async () => {
    for (const cell of CELLS.filter(isMine)) await press(cell, 'right');
    await tab.waitFor('⚑ 0');
    await picture(tab, 'round');
  });

  await step('follows the window', async () => {
    const before = tab.emulator.cols;
    await page.setViewportSize({ width: 900, height: 560 });
    await fillsWindow(tab);
    await tab.waitFor(() => tab.emulator.cols < before && tab.lines()[0].endsWith('Íñigo') && isBack());
  });

  await step('a reload comes back to the same game', async () => {
    tab.emulator.reset();
    await page.reload();
    await tab.waitFor(isBack);
  });

  await step('says that the link has dropped, and comes back', async () => {
    cable.cut();
    await page.getByText('Se ha cortado la conexión').waitFor();
    await picture(tab, 'dropped');
    tab.emulator.reset();
    cable.mend();
    await page.getByRole('status').waitFor({ state: 'hidden' });
    await tab.waitFor(isBack);
  });

  await step('ssh drops out, and comes back to the same game', async () => {
    await ssh.send(clickOf(CELLS.filter(isMine)[0], 'right'), '⚑ 9');
    ssh.pty.kill('SIGKILL');
    await tab.waitFor('Begoña se fue');
    ssh = openSsh(room);
    await ssh.waitFor('Tu nombre:');
    await ssh.send('Begoña\r', '⚑ 9');
  });

  await step('both buttons chord, the left one opens, and ssh sees who wins', async () => {
    const flagged = CELLS.filter(isMine).reduce(
      (field, cell) => applyMove(field, { kind: 'flag', ...cell }),
      opening,
    );
    const number = CELLS.find(
      (cell) =>
        !isMine(cell) &&
        !isLeft(opening, cell) &&
        neighbours(BEGINNER, cell).some((each) => isLeft(opening, each)),
    );
    assert(number);
    await press(number, 'left', 'right');
    await finish(tab, applyMove(flagged, { kind: 'chord', ...number }), (cell) => press(cell, 'left'));
    await ssh.waitFor(/1 Íñigo .*quedan/);
  });

  await step('ssh finishes second, and both see the podium', async () => {
    await finish(ssh, opening, (cell) => ssh.send(clickOf(cell, 'left')));
    for (const screen of [tab, ssh]) await screen.waitFor(/gana Íñigo[^]*2 +Begoña .*\+1/);
    await picture(tab, 'podium');
  });

  await step('copies what is selected with Shift', async () => {
    const { x, y } = tab.find('gana Íñigo');
    const [from, to] = [await tab.pointAt({ x: x - 0.4, y }), await tab.pointAt({ x: x + 9.4, y })];
    await keyboard.down('Shift');
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y);
    await mouse.up();
    await keyboard.up('Shift');
    await keyboard.press('ControlOrMeta+C');
    assert.equal(await page.evaluate('navigator.clipboard.readText()'), 'gana Íñigo');
  });

  await step('ssh leaves cleanly, and the page has fetched nothing from elsewhere', async () => {
    await ssh.send('\u0003', 'Has salido de la sala');
    assert.equal((await ssh.exited).exitCode, 0);
    assert.deepEqual([...new Set(tab.addresses.map((address) => new URL(address).host))], [cable.host]);
    assert.deepEqual(tab.errors, []);
  });
}
