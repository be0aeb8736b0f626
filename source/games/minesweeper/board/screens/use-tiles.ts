import { useState } from 'react';
import type { TileChoice, TileSetting } from '../settings.js';

/** The size of the tiles. A change to it is kept as the player's setting. */
export function useTiles(setting: TileSetting): [TileChoice, (choice: TileChoice) => void] {
  const [tiles, setTiles] = useState(setting.tiles);
  function change(choice: TileChoice): void {
    setTiles(choice);
    setting.setTiles(choice);
  }
  return [tiles, change];
}
