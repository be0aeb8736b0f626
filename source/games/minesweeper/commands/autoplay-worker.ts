/** The entry of one of `autoplay`'s threads. It answers each batch with the games won. */
import { parentPort } from 'node:worker_threads';
import { type Batch, playBatch } from '../solver/batch.js';

parentPort?.on('message', (batch: Batch) => parentPort?.postMessage(playBatch(batch)));
