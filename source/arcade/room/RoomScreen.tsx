/** The room on the screen: its invitation, its people with how far each has got, and the podium. */
import { Box } from 'ink';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { encode } from 'uqr';
import { Lines } from '../../components/Lines.js';
import { Screen, bodyOf } from '../../components/Screen.js';
import { useKeys } from '../../components/input.js';
import { Paragraph, TextRow, Words } from '../../components/prose.js';
import { useScreenContext } from '../../components/screen-context.js';
import { clamp, range } from '../../core/lists.js';
import { textWidth } from '../../core/width.js';
import type { ScreenProps } from '../../ui/playable.js';
import { keyHint } from '../../ui/text/key-hints.js';
import {
  MARGIN,
  clip,
  columns,
  measureIn,
  padCenter,
  padEnd,
  progressBar,
  widest,
  wrap,
} from '../../ui/text/layout.js';
import { BLACK, type Look, type Tone, paint, styleOf, tint } from '../../ui/text/look.js';
import type { Space } from '../../world/terminal.js';
import { roomText } from './messages.js';
import { projection } from './projector.js';
import type { RoomInvitation, PersonRow, RoomPage } from './view.js';

/** Countdowns and "stuck" change with nobody doing anything. */
const REFRESH_MS = 500;
/** The widths of a row's bar and of its name, from the roomiest to the tightest. */
const ROW_WIDTHS = [
  [16, 60],
  [6, 60],
  [6, 24],
  [6, 15],
  [0, 15],
];
const URGENCY: Partial<Record<Tone, number>> = { warn: 0, dim: 2 };
const COLUMN_GAP = 4;
const INVITATION_ROWS = 5;
const PODIUM_ROWS = 6;
const STEP_WIDTH = 17;

/** The digits of a countdown, three blocks by five. */
const DIGITS = ['.#. ##. .#. .#. ###', '### ..# ### #.. ###', '### ..# ### ..# ###'];

function digitLines(digit: number, scale: number): string[] {
  return DIGITS[clamp(digit, 1, 3) - 1]
    .split(' ')
    .flatMap((row) =>
      Array<string>(scale).fill(
        [...row].map((block) => (block === '#' ? '█' : ' ').repeat(2 * scale)).join(''),
      ),
    );
}

/** Black on white whatever the theme, since that is what cameras read. Nothing where it cannot be drawn so. */
function qrLines(url: string, look: Look): string[] {
  if (!look.color || look.charset !== 'unicode') return [];
  const { data, size } = encode(url, { border: 2 });
  return range(Math.ceil(size / 2)).map((line) => {
    const blocks = data[2 * line].map(
      (isDark, x) => ' ▀▄█'[Number(isDark) + 2 * Number(data[2 * line + 1]?.[x] ?? false)],
    );
    return paint(look, { color: BLACK, background: [231, 'silver'] }, blocks.join(''));
  });
}

function Invite({
  invitation: { url, ssh, code, isLocal },
}: {
  readonly invitation: RoomInvitation;
}): ReactElement {
  const text = roomText[useScreenContext().look.language];
  const labelled = [
    [text.link, url],
    ['SSH', ssh],
    [text.code, code],
  ];
  const width = widest(labelled.map(([label]) => label)) + 2;
  return (
    <Box flexDirection="column" height={INVITATION_ROWS} flexShrink={0}>
      {labelled.map(([label, value]) => (
        <TextRow key={label}>
          <Words tone="dim">{padEnd(label, width)}</Words>
          <Words tone="title">{value}</Words>
        </TextRow>
      ))}
      <TextRow tone="dim">{isLocal ? text.onlyHere : text.onNetwork}</TextRow>
    </Box>
  );
}

/** Second, first and third, from left to right. */
function Podium({ rows }: { readonly rows: readonly PersonRow[] }): ReactElement {
  const { look } = useScreenContext();
  return (
    <Box height={PODIUM_ROWS} alignItems="flex-end" columnGap={1} paddingBottom={1} flexShrink={0}>
      {[rows[1], rows[0], rows[2]].filter(Boolean).map(({ name, place = 1 }) => (
        <Box key={name} flexDirection="column" alignItems="center" width={STEP_WIDTH}>
          <TextRow tone={place === 1 ? 'good' : 'strong'}>{name}</TextRow>
          <Lines
            lines={range(Math.max(1, 4 - place)).map((row) =>
              paint(
                look,
                { ...styleOf(look, place === 1 ? 'good' : 'accent'), inverse: true },
                padCenter(row === 0 ? `${place}` : '', STEP_WIDTH - 2),
              ),
            )}
          />
        </Box>
      ))}
    </Box>
  );
}

/** In as many columns as it takes and fit. Those who are still left out are counted. */
function People({
  rows,
  space,
}: {
  readonly rows: readonly PersonRow[];
  readonly space: Space;
}): ReactElement {
  const { look } = useScreenContext();
  const linesWith = ([barWidth, nameWidth]: readonly number[]): string[] =>
    columns(
      rows.map(({ place, name, nick = name, share, facts = [], tone = 'plain' }) => [
        ...(rows.some((row) => row.place) ? [tint(look, 'dim', `${place ?? ''}`)] : []),
        tint(look, tone, clip(textWidth(name) > nameWidth ? nick : name, nameWidth)),
        ...(barWidth > 0 && rows.some((row) => row.share !== undefined)
          ? [share === undefined ? '' : progressBar(look, share, barWidth, share === 1 ? 'good' : 'accent')]
          : []),
        ...facts.map((fact) => tint(look, tone === 'warn' ? tone : 'dim', fact)),
      ]),
      `${rows.some((row) => row.place) ? 'r' : 'l'}lllll`,
    );
  const wanted = Math.ceil(rows.length / Math.max(1, space.rows));
  const fitting = (lines: string[]): number =>
    Math.floor((space.columns + COLUMN_GAP) / (widest(lines) + COLUMN_GAP));
  const ways = ROW_WIDTHS.map(linesWith);
  const lines = ways.find((each) => fitting(each) >= wanted) ?? ways[ways.length - 1];
  const count = clamp(fitting(lines), 1, Math.max(1, wanted));
  const height = Math.min(Math.max(1, space.rows), Math.ceil(rows.length / count));
  const hidden = rows.length - count * height;
  // Those who need attention are never the ones left out.
  const urgentFirst = lines
    .map((line, index) => ({ line, rank: URGENCY[rows[index].tone ?? 'plain'] ?? 1 }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ line }) => line);
  const shown =
    hidden > 0
      ? urgentFirst.with(count * height - 1, tint(look, 'dim', roomText[look.language].more(hidden + 1)))
      : lines;
  return (
    <Box columnGap={COLUMN_GAP} flexShrink={0}>
      {range(count).map((column) => (
        <Lines key={column} lines={shown.slice(column * height, (column + 1) * height)} />
      ))}
    </Box>
  );
}

export function RoomScreen({ data, nick, onExit }: ScreenProps<undefined, never, RoomPage>): ReactElement {
  const { look, space, clock } = useScreenContext();
  const text = roomText[look.language];
  const [view, setView] = useState(data.view);
  useEffect(() => {
    const refresh = (): void => {
      const next = data.view();
      // Sixty screens are told of every change, and most of them show none of it.
      setView((shown) => (JSON.stringify(shown) === JSON.stringify(next) ? shown : next));
    };
    let cancel = clock.after(REFRESH_MS, function tick() {
      refresh();
      cancel = clock.after(REFRESH_MS, tick);
    });
    const unsubscribe = data.subscribe(refresh);
    return () => {
      cancel();
      unsubscribe();
    };
  }, [clock, data]);
  useKeys((key) => {
    const action = data.view().actions.find((each) => each.key === key.toLowerCase());
    if (!action) return;
    data.pick(action);
    onExit('done');
  });

  const { invitation, digit, headline, podium = [], rows, note } = view;
  const whole = bodyOf(space);
  const {
    top: large,
    hasHeadline,
    tiles,
  } = projection(look, view, { ...whole, columns: whole.columns - 2 * MARGIN });
  const body = { ...whole, rows: whole.rows - large.length - Number(large.length > 0) };
  const url = invitation?.url;
  const qr = useMemo(() => (url ? qrLines(url, look) : []), [url, look]);
  const inviteWidth = invitation
    ? Math.max(widest([invitation.url, invitation.ssh]) + 8, widest([text.onlyHere, text.onNetwork]))
    : 0;
  const hasQr =
    qr.length > 0 && qr.length <= body.rows && widest(qr) + 2 + inviteWidth <= body.columns - 2 * MARGIN;
  const width = body.columns - 2 * MARGIN - (hasQr ? widest(qr) + 2 : 0);
  const noteRows = note ? wrap(note, Math.min(width, measureIn(body.columns))).length + 1 : 0;
  const free = body.rows - (invitation ? INVITATION_ROWS : 0) - 2 - noteRows;
  const hasPodium =
    podium.length > 0 && width >= 3 * (STEP_WIDTH + 1) && free - PODIUM_ROWS >= Math.min(rows.length, 4);
  return (
    <Screen
      title={text.title}
      details={[view.detail]}
      aside={nick}
      hints={view.actions.map(({ key, label }) => keyHint(key, label, look.language))}
      help={text.help}
      takesMouse={!invitation}
    >
      {large.length > 0 && <Lines lines={[...large, '']} />}
      {digit === undefined ? (
        <Box columnGap={2} alignItems="center">
          {hasQr && <Lines lines={qr} />}
          <Box flexDirection="column" alignItems={hasQr ? 'flex-start' : 'center'} flexShrink={0}>
            {invitation && <Invite invitation={invitation} />}
            {hasPodium && <Podium rows={podium} />}
            {!hasHeadline && (
              <Box marginBottom={1}>
                <TextRow tone="strong">{clip(headline, width)}</TextRow>
              </Box>
            )}
            {tiles ? (
              <Lines lines={tiles} />
            ) : (
              <People rows={rows} space={{ columns: width, rows: free - (hasPodium ? PODIUM_ROWS : 0) }} />
            )}
            <Box marginTop={note ? 1 : 0}>
              <Paragraph tone="dim" width={Math.min(width, measureIn(body.columns))} isCentered={!hasQr}>
                {note}
              </Paragraph>
            </Box>
          </Box>
        </Box>
      ) : (
        <Box flexDirection="column" alignItems="center" gap={1}>
          <TextRow tone="strong">{headline}</TextRow>
          <Lines
            lines={digitLines(digit, clamp(Math.floor((body.rows - 4) / 8), 1, 4)).map((line) =>
              tint(look, 'title', line),
            )}
          />
          <Paragraph tone="dim" isCentered>
            {note}
          </Paragraph>
        </Box>
      )}
    </Screen>
  );
}
