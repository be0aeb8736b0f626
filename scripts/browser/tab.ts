/** A room's page in Chromium. The page paints on a canvas, so its text is read from what its socket receives. */
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';
import { type Served, screenFor } from '../../test/support/served.js';

export const LAPTOP: BrowserContextOptions = { viewport: { width: 1366, height: 680 } };
export const TABLET: BrowserContextOptions = {
  viewport: { width: 820, height: 1100 },
  hasTouch: true,
  isMobile: true,
};

export type Place = { readonly x: number; readonly y: number };

/** What each scenario is handed: a room of its own, and ways to report. */
export type Trial = {
  readonly browser: Browser;
  readonly room: Served;
  readonly step: (what: string, work: () => Promise<void>) => Promise<void>;
  readonly picture: (tab: Tab, subject: string) => Promise<void>;
};

export function launch(): Promise<Browser> {
  const executablePath =
    process.env.CHROMIUM ??
    (process.env.PATH ?? '')
      .split(delimiter)
      .map((folder) => join(folder, 'chromium'))
      .find(existsSync);
  if (!executablePath) throw new Error('Install chromium, or give its path in CHROMIUM');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic', '--disable-sync'] });
}

export async function openTab(browser: Browser, url: string, device: BrowserContextOptions) {
  const context = await browser.newContext({ locale: 'es-ES', ...device });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  const viewer = screenFor(() => undefined);
  const seen = { addresses: [] as string[], errors: [] as string[] };
  page.on('request', (request) => seen.addresses.push(request.url()));
  page.on('pageerror', ({ message }) => seen.errors.push(message));
  page.on('console', (line) => /Content.Security/.test(line.text()) && seen.errors.push(line.text()));
  page.on('websocket', (socket) => {
    seen.addresses.push(socket.url());
    socket.on('framereceived', ({ payload }) => viewer.show(String(payload)));
    socket.on('framesent', ({ payload }) => {
      if (typeof payload !== 'string') return;
      const { type, size } = JSON.parse(payload);
      if (type === 'join') viewer.emulator.reset();
      viewer.emulator.resize(size.columns, size.rows);
    });
  });
  await page.goto(url);

  /** The middle of a cell, once the page has drawn what it has received. */
  async function pointAt({ x, y }: Place): Promise<Place> {
    const box = await page.evaluate<{ x: number; y: number; width: number; height: number }>(
      `new Promise((done) => setTimeout(() => requestAnimationFrame(() =>
        done(document.querySelector('.xterm-screen').getBoundingClientRect().toJSON()))))`,
    );
    const { cols, rows } = viewer.emulator;
    return { x: box.x + ((x + 0.5) * box.width) / cols, y: box.y + ((y + 0.5) * box.height) / rows };
  }

  /** A finger goes down, and comes up once `held` has ended. */
  async function touch(place: Place, held?: () => Promise<void>): Promise<void> {
    const touchPoints = [await pointAt(place)];
    const send = (type: 'touchStart' | 'touchEnd'): Promise<unknown> =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await Promise.all([send('touchStart'), held?.().then(() => send('touchEnd')) ?? send('touchEnd')]);
  }

  async function tap(text: string, wanted?: Parameters<typeof viewer.waitFor>[0]): Promise<void> {
    await viewer.waitFor(text);
    await touch(viewer.find(text));
    if (wanted) await viewer.waitFor(wanted);
  }

  /** Playwright's own wait needs `eval`, which the page forbids. */
  async function until(expression: string): Promise<void> {
    for (let tries = 0; !(await page.evaluate(expression)); tries++) {
      assert(tries < 600, `Never true: ${expression}`);
      await sleep(50);
    }
  }

  return { ...viewer, ...seen, page, devtools, until, pointAt, touch, tap };
}

export type Tab = Awaited<ReturnType<typeof openTab>>;
