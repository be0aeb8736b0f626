import { catalogue } from '../../core/catalogue.js';

export const settingLabels = {
  onOff: { on: { es: 'sí', en: 'on' }, off: { es: 'no', en: 'off' } },
  language: {
    label: { es: 'Idioma', en: 'Language' },
    choices: { es: { es: 'español', en: 'español' }, en: { es: 'English', en: 'English' } },
  },
  theme: {
    label: { es: 'Tema', en: 'Theme' },
    choices: {
      dark: { es: 'oscuro', en: 'dark' },
      light: { es: 'claro', en: 'light' },
      colorblind: { es: 'para daltonismo', en: 'colour-blind' },
    },
  },
  mouse: { es: 'Ratón', en: 'Mouse' },
  sound: { es: 'Sonido', en: 'Sound' },
  animations: { es: 'Animaciones', en: 'Animations' },
  screenReader: { es: 'Lector de pantalla', en: 'Screen reader' },
  start: { label: { es: 'Al arrancar', en: 'Start screen' }, menu: { es: 'Menú', en: 'Menu' } },
};

export const settingsText = catalogue(
  {
    title: 'Ajustes',
    keys: 'Teclas',
    resetKeys: 'Restablecer todas las teclas',
    keysReset: 'Teclas restablecidas.',
    now: (value: string): string => `Ahora: ${value}.`,
    keysIntro:
      'Escribe hasta cuatro teclas, separadas por espacios: un carácter, o up, down, left, right, home, end, pageup, pagedown, tab, enter, space, f1 a f4, ctrl+a…',
    pressKey: 'Pulsa la tecla nueva',
    badPress: (isTooMany: boolean): string =>
      isTooMany
        ? 'Ya tiene cuatro teclas, que es el máximo.'
        : 'Esa tecla no sirve aquí: está reservada, o hace falta para escribir en otros juegos. Pulsa otra.',
    keyChanges: { replace: 'cambiar', add: 'añadir', unbind: 'quitar', reset: 'de serie' },
    everyGame: 'En todos los juegos',
    noKey: 'sin tecla',
    needsKey: 'El menú no puede quedarse sin tecla.',
    value: 'Valor: ',
    badChoice: (name: string, value: string, choices: string): string =>
      `«${value}» no vale para ${name}. Puede ser: ${choices}.`,
    badNumber: (name: string, value: string, least: number, most: number): string =>
      `«${value}» no vale para ${name}. Debe ser un número entero de ${least} a ${most}.`,
    badKeys: (value: string): string =>
      `«${value}» no vale: escribe de una a cuatro teclas, como «x space ctrl+f», o none para ninguna. Ayuda, pista, sonido, menú y las teclas comunes del final no admiten letras, cifras ni teclas de edición.`,
    keyTaken: (key: string, label: string): string => `La tecla ${key} ya se usa para «${label}».`,
    unknown: (name: string): string =>
      `No existe el ajuste «${name}». «buscaminas-ink config» los muestra todos.`,
    keysLeft: (label: string, keys: string): string => `Para «${label}» queda: ${keys}.`,
    unreadable: 'No se puede guardar el ajuste hasta que corrijas o borres settings.json.',
    headings: ['Ajuste', 'Valor', 'Qué es'],
    dataFolder: (path: string): string => `Carpeta de datos: ${path}`,
    exportAll: 'Exportar todos los datos',
    importAll: 'Importar datos',
    file: 'Archivo: ',
    exported: (path: string): string => `Datos exportados a ${path}`,
    exportExists: (path: string): string => `Ya existe ${path}. Elige otro nombre o añade --force.`,
  },
  {
    title: 'Settings',
    keys: 'Keys',
    resetKeys: 'Reset all keys',
    keysReset: 'Keys reset.',
    now: (value) => `Now: ${value}.`,
    keysIntro:
      'Type up to four keys, separated by spaces: a character, or up, down, left, right, home, end, pageup, pagedown, tab, enter, space, f1 to f4, ctrl+a…',
    pressKey: 'Press the new key',
    badPress: (isTooMany) =>
      isTooMany
        ? 'It already has the maximum of four keys.'
        : 'That key cannot be used here: it is reserved, or other games need it for typing. Press another.',
    keyChanges: { replace: 'change', add: 'add', unbind: 'unbind', reset: 'default' },
    everyGame: 'In every game',
    noKey: 'no key',
    needsKey: 'The menu cannot be left without a key.',
    value: 'Value: ',
    badChoice: (name, value, choices) => `"${value}" is not valid for ${name}. Choose from: ${choices}.`,
    badNumber: (name, value, least, most) =>
      `"${value}" is not valid for ${name}. It must be a whole number from ${least} to ${most}.`,
    badKeys: (value) =>
      `"${value}" is not valid: type one to four keys, such as "x space ctrl+f", or none for no key. Help, hint, sound, menu and the shared end-of-game keys take no letters, digits or editing keys.`,
    keyTaken: (key, label) => `The key ${key} is already used for "${label}".`,
    unknown: (name) => `There is no setting "${name}". "buscaminas-ink config" lists them all.`,
    keysLeft: (label, keys) => `"${label}" now has: ${keys}.`,
    unreadable: 'The setting cannot be saved until you fix or delete settings.json.',
    headings: ['Setting', 'Value', 'Description'],
    dataFolder: (path) => `Data folder: ${path}`,
    exportAll: 'Export all data',
    importAll: 'Import data',
    file: 'File: ',
    exported: (path) => `Data exported to ${path}`,
    exportExists: (path) => `${path} already exists. Choose another name, or add --force.`,
  },
);
