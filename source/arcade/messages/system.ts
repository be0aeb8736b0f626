/** Files, the data folder and other trouble outside the games. */
import { catalogue, listOf } from '../../core/catalogue.js';

const causes = catalogue<Record<string, string>>(
  {
    ENOENT: 'no existe',
    EISDIR: 'es una carpeta',
    ENOTDIR: 'parte de la ruta no es una carpeta',
    EEXIST: 'ya hay un archivo con ese nombre',
    EACCES: 'no hay permiso',
    EPERM: 'no hay permiso',
    EBUSY: 'está abierto en otro programa, como Excel; ciérralo y repite',
    EROFS: 'el disco es de solo lectura',
    ENOSPC: 'el disco está lleno',
    EDQUOT: 'el disco está lleno',
    EFBIG: 'el disco no admite un archivo tan grande',
    ENAMETOOLONG: 'el nombre es demasiado largo',
  },
  {
    ENOENT: 'it does not exist',
    EISDIR: 'it is a folder',
    ENOTDIR: 'part of the path is not a folder',
    EEXIST: 'a file of that name already exists',
    EACCES: 'permission denied',
    EPERM: 'permission denied',
    EBUSY: 'it is open in another program, such as Excel; close it and try again',
    EROFS: 'the disk is read-only',
    ENOSPC: 'the disk is full',
    EDQUOT: 'the disk is full',
    EFBIG: 'the file is too large for the disk',
    ENAMETOOLONG: 'the name is too long',
  },
);

function size(bytes: number): string {
  return bytes >= 2 ** 20 ? `${Math.round(bytes / 2 ** 20)} MB` : `${Math.round(bytes / 1024)} KB`;
}

export const systemText = catalogue(
  {
    error: (text: string): string => `Error: ${text}`,
    warning: (text: string): string => `Aviso: ${text}`,
    crash: (detail: string): string => `El juego ha fallado (${detail}). Lo que estaba guardado sigue ahí.`,
    standardInput: 'la entrada estándar',
    standardOutput: 'la salida estándar',
    cannotRead: (name: string, code: string): string =>
      `No se puede leer ${name}: ${causes.es[code] ?? code}.`,
    cannotWrite: (name: string, code: string): string =>
      `No se puede escribir ${name}: ${code === 'ENOENT' ? 'su carpeta no existe' : (causes.es[code] ?? code)}.`,
    tooLarge: (name: string, limit: number): string =>
      `No se puede leer ${name}: pasa del límite de ${size(limit)}.`,
    endlessLine: (limit: number): string => `La entrada tiene una línea de más de ${size(limit)}.`,
    damaged: (paths: string[]): string =>
      paths.length === 1
        ? `El archivo ${paths[0]} está dañado. Se deja como está y se sigue sin él.`
        : `Los archivos ${listOf(paths, 'es')} están dañados. Se dejan como están y se sigue sin ellos.`,
    damagedPlayer: (paths: string[]): string =>
      `${paths.length === 1 ? 'El archivo de jugador' : 'Los archivos de jugador'} ${listOf(paths, 'es')} ${paths.length === 1 ? 'está dañado' : 'están dañados'}. Sus partidas siguen ahí. Para recuperarlo: buscaminas-ink players restore NAME`,
    homeless: (): string =>
      'No se está guardando nada: este usuario no tiene carpeta personal. Indica una en BUSCAMINAS_HOME.',
    newer: (paths: string[]): string =>
      `Una versión más nueva del juego escribió ${listOf(paths, 'es')}. No se toca: actualiza para abrirlo.`,
    unwritable: (folder: string, code: string): string =>
      `No se está guardando nada en ${folder}: ${causes.es[code] ?? code}.`,
    backupTooLarge: (limit: number): string =>
      `La copia pasaría de ${size(limit)} y no se podría importar. No se ha cambiado nada.`,
    notSaved: 'No se ha podido guardar el cambio.',
    noSound: 'No hay ningún reproductor de sonido que funcione; se sigue en silencio.',
  },
  {
    error: (text) => `Error: ${text}`,
    warning: (text) => `Warning: ${text}`,
    crash: (detail) => `The game crashed (${detail}). Your saved data is safe.`,
    standardInput: 'standard input',
    standardOutput: 'standard output',
    cannotRead: (name, code) => `Cannot read ${name}: ${causes.en[code] ?? code}.`,
    cannotWrite: (name, code) =>
      `Cannot write ${name}: ${code === 'ENOENT' ? 'its folder does not exist' : (causes.en[code] ?? code)}.`,
    tooLarge: (name, limit) => `Cannot read ${name}: it is over the limit of ${size(limit)}.`,
    endlessLine: (limit) => `The input has a line of more than ${size(limit)}.`,
    damaged: (paths) =>
      paths.length === 1
        ? `The file ${paths[0]} is damaged. It is left as it is, and the game goes on without it.`
        : `The files ${listOf(paths, 'en')} are damaged. They are left as they are, and the game goes on without them.`,
    damagedPlayer: (paths) =>
      `The player ${paths.length === 1 ? 'file' : 'files'} ${listOf(paths, 'en')} ${paths.length === 1 ? 'is' : 'are'} damaged. Their games are still there. To get a player back: buscaminas-ink players restore NAME`,
    homeless: () => 'Not saving anything: this user has no home folder. Name a folder in BUSCAMINAS_HOME.',
    newer: (paths) =>
      `A newer version of the game wrote ${listOf(paths, 'en')}. It is left alone: update to open it.`,
    unwritable: (folder, code) => `Not saving anything in ${folder}: ${causes.en[code] ?? code}.`,
    backupTooLarge: (limit) =>
      `The copy would be over ${size(limit)}, and could not be imported. Nothing was changed.`,
    notSaved: 'The change could not be saved.',
    noSound: 'No working sound player was found; playing on in silence.',
  },
);
