/** What passes between the page and the worker. src/knockwood/table/device.py answers it. */

import type { Lockfile } from 'pyodide';
import type { Hint, Problem, Rules, Schemas, Seating, Update } from '../../api/types';

/** The rest is the engine's business. The format is in docs/offline.md. */
export type SavedMatch = { commands: [seat: number, text: string, at: number][] };

export type Request =
  | { type: 'start'; bot: string; rules: Rules }
  | { type: 'open' | 'bot-move'; saved: SavedMatch }
  | { type: 'command'; saved: SavedMatch; command: string; seq: number }
  | Question;

/** About a finished match, a position or a score pad. Each has the same answer as the server's route of that name. */
export type Question =
  | { type: 'outline'; file: number[] }
  | { type: 'outline'; saved: SavedMatch; name: string }
  | { type: 'review'; record: string }
  | { type: 'replay'; record: string; hand: number; seat: number }
  | { type: 'retry'; record: string; hand: number; step: number; moves: string[] }
  | ({ type: 'mistakes' } & Schemas['RecordedSeat'])
  | ({ type: 'puzzle-table' } & Schemas['PuzzlePosition'])
  | ({ type: 'puzzle-verdict' } & Schemas['PuzzleMove'])
  | ({ type: 'analysis' } & Schemas['PositionToAnalyse'])
  | ({ type: 'play-on' } & Schemas['PlayedPosition'])
  | ({ type: 'pad-sheet' } & Schemas['PadEntries'])
  | ({ type: 'pad-cards' } & Schemas['TappedCards']);

export interface Position {
  saved: SavedMatch;
  seating: Seating;
  update: Update;
  botToMove: boolean;
  /** Answers the command `hint`. */
  hint: Hint | null;
}

export type Answer = object | { refusal: Problem };

export interface Download {
  url: string;
  bytes: number;
}

export interface Bundle {
  files: Record<'loader' | 'runtime' | 'interpreter' | 'stdlib' | 'knockwood', Download>;
  lock: Lockfile;
}

export interface Start {
  bundle: Bundle;
  /** Whether the service worker holds the files. */
  installed: boolean;
  /** The name of the snapshot's cache. */
  snapshots: string | null;
}

/** Once it has started, requests are answered in order. */
export type ToWorker = Start | { request: Request };

export type FromWorker =
  | { type: 'awake' }
  | { type: 'downloaded'; fraction: number }
  | { type: 'started'; from: 'snapshot' | 'scratch' }
  | { type: 'answer'; answer: Answer }
  | { type: 'failed'; cause: string };
