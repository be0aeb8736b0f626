/** What importing says. */
import { catalogue, count } from '../../core/catalogue.js';

export const importText = catalogue(
  {
    intro:
      'Escribe o arrastra la ruta de un archivo exportado, de una repetición (AVF, RMV, EVF o RAWVF) o de una carpeta de repeticiones. Lo que ya está aquí no se duplica.',
    imported: (players: number, results: number, saves: number): string =>
      `Importado. Jugadores: ${players}; resultados: ${results}; partidas guardadas: ${saves}.`,
    intoRoom: (players: number, results: number, saves: number): string =>
      `Importado a la sala. Jugadores: ${players}; resultados: ${results}; partidas guardadas: ${saves}.`,
    replays: (replays: number, nick: string | undefined): string =>
      `${count(replays, 'repetición añadida', 'repeticiones añadidas')} al historial de ${nick ?? 'invitado'}.`,
    whatReplaysDo:
      'Las repeticiones sirven para los ejercicios, los patrones y las gráficas, y no dan puntos.',
    known: (replays: number): string =>
      `${count(replays, 'repetición ya estaba', 'repeticiones ya estaban')} en el historial.`,
    nothingNew: 'No había nada nuevo que importar.',
    renamed: (from: string, to: string): string =>
      `El nombre ${from} ya era de otra persona: entra como ${to}.`,
    skipped: (files: number): string => `${count(files, 'archivo omitido', 'archivos omitidos')}:`,
    moreSkipped: (files: number): string => `Y ${files} más. «import --json» los nombra todos.`,
    notBackup: 'No es una exportación de buscaminas-ink, o está dañado.',
    newerBackup: 'Viene de una versión más nueva del juego. Actualiza para importarlo.',
    notAFile: 'No es un archivo ni una carpeta.',
    tooMany: (most: number): string =>
      `Hay más de ${most} archivos, que es el máximo de una vez. Elige una carpeta más pequeña.`,
    nothingImported: 'No se ha importado nada.',
    stopped: 'Importación detenida. Lo ya importado se queda; repítela para traer el resto.',
    incomplete: 'No se ha podido importar todo. Repite la importación cuando se pueda escribir.',
  },
  {
    intro:
      'Type or drop the path of an exported file, a replay (AVF, RMV, EVF or RAWVF) or a folder of replays. Duplicates are skipped.',
    imported: (players, results, saves) =>
      `Imported. Players: ${players}; results: ${results}; saved games: ${saves}.`,
    intoRoom: (players, results, saves) =>
      `Imported into the room. Players: ${players}; results: ${results}; saved games: ${saves}.`,
    replays: (replays, nick) => `${count(replays, 'replay')} added to ${nick ?? 'the guest'}'s history.`,
    whatReplaysDo: 'Replays feed the drills, the patterns and the charts, and earn no points.',
    known: (replays) => `${count(replays, 'replay was', 'replays were')} in the history already.`,
    nothingNew: 'There was nothing new to import.',
    renamed: (from, to) => `The name ${from} was already someone else's: imported as ${to}.`,
    skipped: (files) => `${count(files, 'file')} skipped:`,
    moreSkipped: (files) => `And ${files} more. "import --json" names them all.`,
    notBackup: 'It is not a buscaminas-ink export, or it is damaged.',
    newerBackup: 'It comes from a newer version of the game. Update to import it.',
    notAFile: 'It is neither a file nor a folder.',
    tooMany: (most) => `There are over ${most} files, the limit for one import. Choose a smaller folder.`,
    nothingImported: 'Nothing was imported.',
    stopped: 'Import stopped. Run it again to import the rest.',
    incomplete: 'Not everything could be imported. Import it again once the folder can be written.',
  },
);
