import { Box, type BoxProps, type DOMElement, measureElement } from 'ink';
import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { Board } from '../../../../components/Board.js';
import { Area, bodyOf } from '../../../../components/Screen.js';
import { type PointerEvent, useKeys, useWheel } from '../../../../components/input.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { useViewport } from '../../../../components/use-viewport.js';
import {
  type Position,
  type Size,
  middleOf,
  neighbours,
  samePosition,
  sizeOf,
} from '../../../../core/grid.js';
import { MARGIN } from '../../../../ui/text/layout.js';
import { type Viewport, keptInView } from '../../../../ui/text/viewport.js';
import type { Space } from '../../../../world/terminal.js';
import { type Board as Cells, isRevealed } from '../../buscaminas.js';
import {
  type ButtonResult,
  type Buttons,
  type Click,
  RELEASED,
  afterButton,
  pendingMove,
} from '../../engine/buttons.js';
import type { Move } from '../../engine/moves.js';
import type { TileChoice, TileSetting } from '../settings.js';
import { type Wanted, planBoard } from '../tiles/plan.js';
import { type TileSize, drawnSize, labelColumns } from '../tiles/sizes.js';
import { type Decor, tileSkin } from '../tiles/skin.js';

// The mouse on a board: the standard rules, kept going in a terminal that may lose a release.

/** What a button did. Off the board, or on a cell that it cannot change, a click counts but has no move. */
type OnClick = (click: Click, move: Move | undefined) => void;

type Pointer = { readonly buttons: Buttons; readonly x: number; readonly y: number; readonly atMs: number };

const STALE_MS = 1000;

/**
 * A terminal reports every motion of a held button. So a release was lost if the pointer moves with none
 * held, if a held button is pressed again, or if after a silence it turns up somewhere else.
 */
function hasLostRelease(last: Pointer, event: PointerEvent, now: number): boolean {
  if (event.type !== 'press') return event.type === 'hover';
  const hasJumped = (event.x !== last.x || event.y !== last.y) && now - last.atMs > STALE_MS;
  return last.buttons[event.button] || hasJumped;
}

function pressedCells(cells: Cells, buttons: Buttons, at: Position | undefined): Position[] {
  const pending = pendingMove(buttons);
  if (!at || !pending) return [];
  const isChord = pending === 'chord' || isRevealed(cells[at.row][at.column]);
  return isChord ? [at, ...neighbours(sizeOf(cells), at)] : [at];
}

function useButtons(
  cells: Cells,
  onClick: OnClick | undefined,
): { pressed: readonly Position[]; onPointer: (event: PointerEvent, at: Position | undefined) => void } {
  const { clock } = useScreenContext();
  const pointer = useRef<Pointer>({ buttons: RELEASED, x: 0, y: 0, atMs: 0 });
  const [pressed, setPressed] = useState<readonly Position[]>([]);

  function onPointer(event: PointerEvent, at: Position | undefined): void {
    const now = clock.now();
    const held = !onClick || hasLostRelease(pointer.current, event, now) ? RELEASED : pointer.current.buttons;
    const isButton = event.type === 'press' || event.type === 'release';
    // A press that starts off the board belongs to something else, such as the footer.
    const isOurs = isButton && onClick && (at !== undefined || held.left || held.right || held.middle);
    const canFlag = at !== undefined && !isRevealed(cells[at.row][at.column]);
    const { buttons, kind, click }: ButtonResult = isOurs
      ? afterButton(held, event, canFlag)
      : { buttons: held };
    pointer.current = { buttons, x: event.x, y: event.y, atMs: now };

    const next = pressedCells(cells, buttons, at);
    if (next.length !== pressed.length || (next.length > 0 && !samePosition(next[0], pressed[0])))
      setPressed(next);
    if (click) onClick?.(click, kind && at && { ...at, kind });
  }

  return { pressed, onPointer };
}

/** The size of the tiles. A change to it is kept as the player's setting. */
export function useTiles(setting: TileSetting): [TileChoice, (choice: TileChoice) => void] {
  const [tiles, setTiles] = useState(setting.tiles);
  function change(choice: TileChoice): void {
    setTiles(choice);
    setting.setTiles(choice);
  }
  return [tiles, change];
}

/** Where a text is going to be. Inside it, the screen context's `space` says the same. */
export type Slot = Space & {
  readonly isBeside: boolean;
  readonly viewport: Viewport;
  readonly tiles: TileSize;
};

type Props = Pick<Wanted, 'tiles' | 'largest' | 'statusRows' | 'textRows' | 'sideRows'> & {
  readonly cells: Cells;
  readonly decor: Decor;
  /** What to keep in view, if not the cursor. */
  readonly focus?: Position;
  /** The only part to show. */
  readonly part?: Viewport;
  /** The layout is that of a board of this size, in whose top left corner a smaller one is drawn. */
  readonly room?: Size;
  /** Rows of the screen's body that it must leave to something else. */
  readonly otherRows?: number;
  /** Over the board, or at the top of the side panel. */
  readonly status?: (slot: Slot) => ReactNode;
  /** Under the board, or in the side panel. */
  readonly children: (slot: Slot) => ReactNode;
  /** The text gets all the rows that it needs, but for what it puts in a `Spare`, and no more. */
  readonly fitsText?: boolean;
  /** Without it the board takes no clicks. */
  readonly onClick?: OnClick;
  /** Where the pointer is: it is known at each click, and before each key. Nothing off the board. */
  readonly onPoint?: (at: Position | undefined) => void;
  /** The wheel has scrolled the board, and this is the cell in view that is nearest to the focus. */
  readonly onScroll?: (at: Position) => void;
};

const WHEEL_STEP = 3;
/** A status line is as wide as the board, but needs this much for its figures. */
const LEAST_STATUS = 30;

/** The end of a text that `fitsText`: it shows where there is room, and takes none from the board. */
export function Spare({
  isBeside,
  children,
}: {
  readonly isBeside: boolean;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <Box height={0} flexDirection="column">
      {/* Yoga measures no text inside a box that has no height to give. */}
      <Box
        flexDirection="column"
        height={useScreenContext().space.rows}
        flexShrink={0}
        {...textLayout(isBeside)}
      >
        {children}
      </Box>
    </Box>
  );
}

function textLayout(isBeside: boolean): Pick<BoxProps, 'gap' | 'alignItems'> {
  return isBeside ? { gap: 1 } : { alignItems: 'center' };
}

/** A board with tiles that grow with the window, and its text beside it or under it. */
export function BoardPanel({
  cells,
  decor,
  focus,
  part,
  room,
  otherRows = 0,
  status,
  children,
  fitsText = false,
  onClick,
  onPoint,
  onScroll,
  ...wanted
}: Props): ReactElement {
  const { look, space } = useScreenContext();
  const board = sizeOf(cells);
  const { statusRows = status ? 1 : 0 } = wanted;
  const body = { columns: space.columns, rows: bodyOf(space).rows - otherRows };
  const text = useRef<DOMElement>(null);
  const [neededRows, setNeededRows] = useState(fitsText ? 0 : undefined);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- Any render may change the text.
  useLayoutEffect(() => {
    if (text.current) setNeededRows(measureElement(text.current).height);
  });
  const { size, capacity, isBeside, isTight, gap, panel } = planBoard(
    { ...wanted, board, cells: part ?? room, statusRows, neededRows },
    body,
  );

  const followed = focus ?? decor.cursor ?? middleOf(board);
  const [scrolled, scroll] = useViewport(board, capacity, followed);
  const showsPart = part && capacity.width === part.width && capacity.height === part.height;
  const viewport = showsPart ? part : scrolled;
  useWheel((down, across) => {
    // Where there is nothing to scroll down to, the wheel goes sideways.
    const [rows, columns] = viewport.height < board.height ? [down, across] : [0, down + across];
    const moved = scroll(rows * WHEEL_STEP, columns * WHEEL_STEP);
    onScroll?.(keptInView(moved, board, followed));
  });

  const { pressed, onPointer } = useButtons(cells, onClick);
  const [isCursorHidden, setCursorHidden] = useState(false);
  useKeys(() => setCursorHidden(false));
  const drawn = drawnSize(board, room ? capacity : viewport, size);
  const drawing = (
    <Board
      cells={cells}
      skin={tileSkin(
        look,
        size,
        {
          ...decor,
          pressed,
          isCursorHidden: isCursorHidden || decor.isCursorHidden,
        },
        isTight,
      )}
      viewport={viewport}
      onPointer={(event, at) => {
        if (event.type === 'press' && at && onClick) setCursorHidden(true);
        onPointer(event, at);
        onPoint?.(at);
      }}
    />
  );

  const tiles = room ? (
    <Box width={drawn.width} height={drawn.height} flexShrink={0} alignItems="flex-start">
      {drawing}
    </Box>
  ) : (
    drawing
  );

  const slot = { ...panel, isBeside, viewport, tiles: size };
  // In the flow of an area with no rows, it would measure nothing.
  const measured = (content: ReactNode): ReactNode =>
    fitsText ? (
      <Box
        ref={text}
        position="absolute"
        width={panel.columns}
        flexDirection="column"
        {...textLayout(isBeside)}
      >
        {content}
      </Box>
    ) : (
      content
    );
  if (isBeside)
    return (
      <Box gap={gap} flexShrink={0}>
        {tiles}
        <Box paddingTop={1} height={panel.rows}>
          <Area columns={panel.columns} rows={panel.rows - 1} {...textLayout(true)}>
            {measured(
              <>
                {status?.(slot)}
                {children({ ...slot, rows: panel.rows - 1 })}
              </>,
            )}
          </Area>
        </Box>
      </Box>
    );

  const tilesWidth = drawn.width - labelColumns(board);
  const margin = labelColumns(board, isTight);
  const statusRoom = {
    columns: Math.min(Math.max(tilesWidth, LEAST_STATUS), space.columns - margin - (isTight ? MARGIN : 0)),
    rows: statusRows,
  };
  const airRows = panel.rows > Math.max(5, neededRows ?? 0) ? 1 : 0;
  return (
    <>
      <Box marginLeft={isTight ? 0 : margin}>
        <Area {...statusRoom}>{status?.({ ...slot, ...statusRoom })}</Area>
      </Box>
      {tiles}
      <Box paddingTop={airRows}>
        <Area columns={panel.columns} rows={panel.rows - airRows} {...textLayout(false)}>
          {measured(children({ ...slot, rows: panel.rows - airRows }))}
        </Area>
      </Box>
    </>
  );
}
