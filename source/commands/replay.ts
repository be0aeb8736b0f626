/** `replay`: a game from the history or from a file, to watch or as data. */
import { choiceOption, excludes } from '../arcade/command-line.js';
import type { Activity, Call, Transcript } from '../arcade/contract.js';
import { recordsText } from '../arcade/messages/records.js';
import { replayText } from '../arcade/messages/sheets.js';
import { writePieces } from '../arcade/output.js';
import { dataFault, usageFault } from '../core/fault.js';
import { excerpt, printableJson } from '../core/text.js';
import { isFinished, readResult } from '../store/matches.js';
import type { Finished } from '../store/results.js';
import { ID_PATTERN } from '../store/schemas.js';

/** A game that has been found. Nothing of it is worked out before it is asked for. */
type Found = { readonly watch: Activity; readonly transcript: () => Promise<Transcript> };

/** For a game that has no more to tell than what is stored. */
function storedMoves({ id, game, variant, outcome, elapsedMs, moves }: Finished): Transcript {
  return { toJson: () => ({ id, game, variant, outcome, timeMs: elapsedMs, moves }) };
}

function fromHistory({ context, language }: Call, id: string): Found {
  const damaged = (): Error => dataFault(recordsText[language].cannotReplay);
  return {
    async watch(app) {
      const { tryOnResult } = await import('../arcade/records/result-actions.js');
      if (!(await tryOnResult(app, 'review', id))) throw damaged();
    },
    async transcript() {
      const result = readResult(context.folder, id);
      const entry = context.games.find(({ command }) => command.name === result?.game);
      const transcript = result && (entry?.transcript ? await entry.transcript(result) : storedMoves(result));
      if (!transcript) throw damaged();
      return transcript;
    },
  };
}

/** An id of the history comes before a file of the same name. */
async function find(call: Call): Promise<Found> {
  const { context, language } = call;
  const game = call.args.at(0) ?? (await import('./selection.js')).latestId(call);
  const id = game.toLowerCase();
  if (ID_PATTERN.test(id) && isFinished(context.folder, id)) return fromHistory(call, id);
  const readReplay = context.games.find((entry) => entry.readReplay)?.readReplay;
  if (!readReplay || game === '' || (ID_PATTERN.test(id) && !call.files.facts(game)))
    throw dataFault(recordsText[language].unknownResult(excerpt(id)));
  const file = await readReplay(call, game);
  return { watch: file.watch, transcript: async () => file };
}

function* jsonPieces({ moves, ...rest }: ReturnType<Transcript['toJson']>): Generator<string> {
  yield `${printableJson(rest).slice(0, -1)},"moves":[`;
  let separator = '';
  for (const move of moves) {
    yield separator + printableJson(move);
    separator = ',';
  }
  yield ']}\n';
}

export async function replay(call: Call): Promise<void> {
  const text = replayText[call.language];
  excludes(call, 'to', ['json']);
  const format = call.options.json ? 'json' : choiceOption(call, 'to', ['rawvf']);
  if (!format && call.options.output !== undefined) throw usageFault(text.nothingToWrite);
  const { watch, transcript } = await find(call);
  if (!format) return (await import('../arcade/run.js')).run(call.context, watch, { signsIn: false });
  const { toJson, toRawvf } = await transcript();
  if (format === 'json') return writePieces(call, jsonPieces(toJson()));
  if (!toRawvf) throw dataFault(text.notForRawvf);
  await writePieces(call, toRawvf());
}
