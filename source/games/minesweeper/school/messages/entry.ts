/** What `--help` and the home page show of the school. */
export const schoolLabels = {
  learn: {
    title: { es: 'Aprender', en: 'Learn' },
    summary: { es: 'Buscaminas desde cero, jugando', en: 'Minesweeper from scratch, hands on' },
  },
  train: {
    title: { es: 'Entrenar', en: 'Train' },
    summary: {
      es: 'Patrones de Buscaminas y tus errores',
      en: 'Drill Minesweeper patterns and your mistakes',
    },
  },
  sprint: {
    title: { es: 'Contrarreloj', en: 'Sprint' },
    summary: { es: 'Tres minutos, tres fallos', en: 'Three minutes, three misses' },
  },
  moreKey: {
    label: { es: 'más', en: 'more' },
    help: { es: 'seguir con la explicación', en: 'continue the explanation' },
  },
  trainOptions: {
    '--pattern <NAME>': {
      es: 'solo single, 1-1, 1-2, 1-2-1, 1-2-2-1, reduction, hole, triangle, corner, chain o count',
      en: 'only single, 1-1, 1-2, 1-2-1, 1-2-2-1, reduction, hole, triangle, corner, chain or count',
    },
    '--sprint': {
      es: 'contrarreloj: tres minutos de ejercicios cada vez más difíciles',
      en: 'three minutes of drills that get harder',
    },
    '--progress': { es: 'muestra tu progreso, sin ejercicios', en: 'show your progress, with no drills' },
    '--json': { es: 'el progreso como JSON', en: 'your progress as JSON' },
  },
};
