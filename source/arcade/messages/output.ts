import { catalogue } from '../../core/catalogue.js';

export const outputOption = {
  '--output <FILE>': {
    es: 'escribe en ese archivo, o lo sustituye',
    en: 'write to that file, or replace it',
  },
};

export const outputText = catalogue(
  {
    isInput: (path: string): string => `--output borraría ${path}, que es lo que se lee. Elige otro nombre.`,
    tooMuch: (megabytes: number): string =>
      `--output escribe ${megabytes} MB como mucho. Pide menos, o redirige la salida con «>».`,
  },
  {
    isInput: (path) => `--output would wipe ${path}, which is being read. Choose another name.`,
    tooMuch: (megabytes) => `--output writes ${megabytes} MB at most. Ask for less, or redirect with ">".`,
  },
);
