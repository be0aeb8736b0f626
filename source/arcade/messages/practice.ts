import { catalogue } from '../../core/catalogue.js';

export const practiceText = catalogue(
  {
    imported: (attempts: number): string => `Lecciones y ejercicios importados: ${attempts}.`,
    playerDeleted: (nick: string): string =>
      `Han borrado a ${nick} desde otra terminal. Lo que practiques ahora se guarda como invitado.`,
  },
  {
    imported: (attempts) => `Lessons and drills imported: ${attempts}.`,
    playerDeleted: (nick) =>
      `${nick} has been deleted from another terminal. What you practise now is kept as a guest's.`,
  },
);
