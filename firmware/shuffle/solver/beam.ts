// Beam search: one move deeper at a time, keeping only the boards that the guide scores best.
//
// Nothing is allocated for a board. It is a *node*, a number that indexes flat arrays, and the parents and
// the children take turns in the two halves of each. A *candidate* is a child not yet made: its parent's
// node times 4, plus which of the parent's exits leads to it.

import type { Work } from "../../pure/work.ts";
import { type Board, DIRECTIONS } from "./board.ts";
import { type Grid, indicesOf, MAX_GUIDE_VALUE, type Patterns } from "./layout.ts";
import type { Moves } from "./moves.ts";
import type { SearchTables } from "./tables.ts";

/** A trail is 31 bits: an ancestor's place in the last checkpoint, then two for each move since. */
const MOVES_PER_TRAIL = 10;

/** Node 0 is not used, so that candidate 0 can end a list. */
const FIRST_NODE = 1;
const NONE = 0;

// Bytecodes on XS, on the high side.
const SLICE = 3300;
const SLICE_COST = 200;
const SET_UP_COST = 3000;
const PARENT_COST = 55;
const CANDIDATE_COST = 100;
const SCORE_COST = 30;
const REPEAT_COST = 80;
const CHILD_COST = 220;
const CHECKPOINT_COST = 25;
const MOVE_COST = 120;

/** A solution of an unsolved board in at most `longest` moves, if a beam of `width` (2,048 at most) finds one. */
export function* beamSearch(
  tables: SearchTables,
  board: Board,
  width: number,
  longest: number,
): Work<Moves | null> {
  const beam = new Beam(tables, board, width);
  yield SET_UP_COST;
  for (let depth = 1; depth <= longest; depth++) {
    yield* beam.scoreCandidates();
    if (beam.reachesGoal) return yield* beam.trace(board.indexOf(0), depth);
    yield* beam.keepBest();
    if (depth % MOVES_PER_TRAIL === 0) yield* beam.checkpoint();
  }
  return null;
}

class Beam {
  readonly #grid: Grid;
  readonly #guide: Patterns;
  readonly #width: number;

  /** A node's record, `#stride` words long, is the index of each group and then a byte for each cell. */
  readonly #records: Int32Array;
  readonly #bytes: Uint8Array;
  readonly #stride: number;
  readonly #cellsOffset: number;
  readonly #exits: Uint16Array;
  readonly #scores: Uint16Array;
  readonly #hashes: Int32Array;
  readonly #trails: Int32Array;
  /** The parents are the nodes from `#first` up to `#end`. */
  #first = FIRST_NODE;
  #end = FIRST_NODE + 1;

  /** A list of candidates for each score, which sorts them without comparing any two. */
  readonly #heads: Uint16Array;
  readonly #links: Uint16Array;
  #lowest = 0;
  #highest = 0;

  /** Hashes of recent boards. A clash only forgets one board or skips another. */
  readonly #seen: Int32Array;
  readonly #checkpoints: Int32Array[] = [];

  constructor({ grid, guide }: SearchTables, board: Board, width: number) {
    const nodes = FIRST_NODE + 2 * width;
    const groups = guide.origins.length;
    this.#grid = grid;
    this.#guide = guide;
    this.#width = width;
    this.#stride = groups + Math.ceil(board.length / 4);
    this.#cellsOffset = groups * 4;
    this.#records = new Int32Array(nodes * this.#stride);
    this.#bytes = new Uint8Array(this.#records.buffer);
    this.#exits = new Uint16Array(nodes);
    this.#scores = new Uint16Array(nodes);
    this.#hashes = new Int32Array(nodes);
    this.#trails = new Int32Array(nodes);
    this.#heads = new Uint16Array(groups * MAX_GUIDE_VALUE + 1);
    this.#links = new Uint16Array(nodes * 4);
    this.#seen = new Int32Array(1 << (32 - Math.clz32(width * 4)));

    const indices = indicesOf(guide, board);
    this.#records.set(indices, FIRST_NODE * this.#stride);
    this.#bytes.set(board, FIRST_NODE * this.#stride * 4 + this.#cellsOffset);
    this.#exits[FIRST_NODE] = grid.starts[board.indexOf(0)];
    this.#scores[FIRST_NODE] = indices.reduce((sum, index) => sum + guide.values[index], 0);
  }

  /** Only the goal scores 0. */
  get reachesGoal(): boolean {
    return this.#lowest === 0;
  }

  /** Files every move of every parent under its score. A move changes one group, so that takes two look-ups. */
  *scoreCandidates(): Work<void> {
    const { targets, slides } = this.#grid;
    const { groups, steps, values } = this.#guide;
    const records = this.#records;
    const bytes = this.#bytes;
    const stride = this.#stride;
    const cellsOffset = this.#cellsOffset;
    const exits = this.#exits;
    const scores = this.#scores;
    const heads = this.#heads;
    const links = this.#links;
    const end = this.#end;
    let lowest = heads.length;
    let highest = 0;
    let spent = SLICE_COST;
    // XS pays for a variable each time that its block is entered, so the loops declare none.
    let parent, record, cells, parentScore, exit, candidate, target, tile, index, score;

    for (parent = this.#first; parent < end; parent++) {
      record = parent * stride;
      cells = record * 4 + cellsOffset;
      parentScore = scores[parent];
      candidate = parent * 4;
      for (exit = exits[parent]; (target = targets[exit]) >= 0; exit++) {
        tile = bytes[cells + target];
        index = records[record + groups[tile]];
        score = parentScore - values[index] + values[index + steps[slides[exit] + tile]];
        if (!(links[candidate] = heads[score])) {
          if (score < lowest) lowest = score;
          if (score > highest) highest = score;
          spent += SCORE_COST;
        }
        heads[score] = candidate++;
      }
      if ((spent += PARENT_COST + (candidate - parent * 4) * CANDIDATE_COST) > SLICE) {
        yield spent;
        spent = SLICE_COST;
      }
    }
    this.#lowest = lowest;
    this.#highest = highest;
    yield spent;
  }

  /** Makes the best candidates that are new into the next parents. */
  *keepBest(): Work<void> {
    const { holes, targets, onward, slides, keys } = this.#grid;
    const { groups, steps } = this.#guide;
    const records = this.#records;
    const bytes = this.#bytes;
    const stride = this.#stride;
    const cellsOffset = this.#cellsOffset;
    const exits = this.#exits;
    const scores = this.#scores;
    const hashes = this.#hashes;
    const trails = this.#trails;
    const heads = this.#heads;
    const links = this.#links;
    const seen = this.#seen;
    const mask = seen.length - 1;
    const highest = this.#highest;
    const first = this.#first === FIRST_NODE ? FIRST_NODE + this.#width : FIRST_NODE;
    const full = first + this.#width;
    let child = first;
    let score = this.#lowest;
    let candidate = heads[score] ?? NONE;
    let spent = SLICE_COST;
    let parent, exit, source, tile, slide, hash, record;

    while (child < full) {
      if (spent > SLICE) {
        yield spent;
        spent = SLICE_COST;
      }
      if (!candidate) {
        if (++score > highest) break;
        candidate = heads[score];
        spent += SCORE_COST;
        continue;
      }
      parent = candidate >> 2;
      exit = exits[parent] + (candidate & 3);
      source = parent * stride;
      tile = bytes[source * 4 + cellsOffset + targets[exit]];
      slide = slides[exit] + tile;
      hash = hashes[parent] ^ keys[slide];
      if (seen[hash & mask] === hash) {
        spent += REPEAT_COST;
      } else {
        seen[hash & mask] = hashes[child] = hash;
        record = child * stride;
        records.copyWithin(record, source, source + stride);
        records[record + groups[tile]] += steps[slide];
        // The hole's own cell is never read, so it keeps the tile that has left it.
        bytes[record * 4 + cellsOffset + holes[exit]] = tile;
        exits[child] = onward[exit];
        scores[child] = score;
        trails[child++] = (trails[parent] << 2) | (candidate & 3);
        spent += CHILD_COST;
      }
      candidate = links[candidate];
    }
    this.#first = first;
    this.#end = child;
    yield spent;
    heads.fill(NONE, this.#lowest, highest + 1);
    yield SLICE_COST + Math.max(0, highest - this.#lowest);
  }

  /** Files the full trails away, and starts each again from its place in the file. */
  *checkpoint(): Work<void> {
    const trails = this.#trails;
    const first = this.#first;
    const count = this.#end - first;
    const batch = Math.floor(SLICE / CHECKPOINT_COST);
    this.#checkpoints.push(trails.slice(first, this.#end));
    for (let place = 0; place < count;) {
      const from = place;
      for (const to = Math.min(count, from + batch); place < to; place++) trails[first + place] = place;
      yield SLICE_COST + (place - from) * CHECKPOINT_COST;
    }
  }

  /** The moves that led to the goal: back along the trails for each choice of exit, then forwards to name them. */
  *trace(hole: number, length: number): Work<Moves> {
    const choices = new Uint8Array(length);
    const goal = this.#heads[0];
    choices[length - 1] = goal & 3;
    let trail = this.#trails[goal >> 2];
    for (let made = length - 1; made > 0; made--) {
      if (made % MOVES_PER_TRAIL === 0) trail = this.#checkpoints[made / MOVES_PER_TRAIL - 1][trail];
      choices[made - 1] = trail & 3;
      trail >>= 2;
      yield MOVE_COST;
    }

    const { starts, ways, onward } = this.#grid;
    let exit = starts[hole];
    let moves = "";
    for (let made = 0; made < length; made++) {
      moves += DIRECTIONS[ways[exit + choices[made]]];
      exit = onward[exit + choices[made]];
      yield MOVE_COST;
    }
    return moves;
  }
}
