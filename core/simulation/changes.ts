import { clamp } from '../geometry/scalar.ts';
import { InputError } from '../input-error.ts';
import { factNamesOf, type History, LIST_NAMES, type ListName } from './annals.ts';
import { type Gauge, gaugesOf, type Lists } from './gauges.ts';

// The stream of changes is numbers in LEB128. A year is any number of runs and then 0. A run is a list's number
// from 1, a gauge's number from 0, pairs, and then 0. A pair is the step from the last id, which starts at −1, and
// the change in value, zigzagged so that a small fall is a small number.

/** One gauge of one list, with its value for every id. */
export interface Track extends Gauge {
  list: ListName;
  name: string;
  values: Int32Array;
}

/** By list and then by gauge. */
export type Tracks = Track[][];

function createTracks({ annals }: Pick<History, 'annals'>): Tracks {
  return LIST_NAMES.map((list) =>
    gaugesOf(list).map(([name, gauge]) => {
      const values = new Int32Array(annals[list].length).fill(gauge.start);
      return { list, name, start: gauge.start, least: gauge.least, most: gauge.most, values };
    }),
  );
}

function unsound(): InputError {
  return new InputError('The file is damaged: its history does not hold together.');
}

/** Steps through a history a year at a time. It refuses any value that a gauge cannot have in that year. */
export class Replay {
  readonly tracks: Tracks;
  /** The year that the tracks show. */
  year: number = -1;
  /** How many bytes of the stream have been read. */
  offset: number = 0;
  /** How many of each list's things exist by this year. */
  readonly counts = Object.fromEntries(LIST_NAMES.map((list) => [list, 0])) as Record<ListName, number>;

  constructor(private readonly history: History) {
    this.tracks = createTracks(history);
  }

  runTo(year: number): this {
    while (this.year < year) this.step();
    return this;
  }

  valuesOf<List extends ListName>(list: List, name: keyof Lists[List][number]): Int32Array {
    return (this.tracks[LIST_NAMES.indexOf(list)].find((track) => track.name === name) as Track).values;
  }

  private step(): void {
    this.year++;
    for (const list of LIST_NAMES) {
      while (this.history.annals[list][this.counts[list]]?.year <= this.year) this.counts[list]++;
    }
    for (let listNumber = this.read(); listNumber !== 0; listNumber = this.read()) {
      const track = this.tracks[listNumber - 1]?.[this.read()];
      if (!track) throw unsound();
      this.applyRun(track);
    }
  }

  private applyRun({ list, values, least, most }: Track): void {
    const count = this.counts[list];
    const greatest = typeof most === 'number' ? most : this.counts[most] - 1;
    for (let id = -1, step = this.read(); step !== 0; step = this.read()) {
      id += step;
      const zigzag = this.read();
      const value = values[id] + ((zigzag >>> 1) ^ -(zigzag & 1));
      if (!(id < count && value >= least && value <= greatest)) throw unsound();
      values[id] = value;
    }
  }

  private read(): number {
    const { changes } = this.history;
    let value = 0;
    for (let shift = 0; this.offset < changes.length; shift += 7) {
      const byte = changes[this.offset++];
      value |= (byte & 127) << shift;
      if (byte < 128) return value;
    }
    throw unsound();
  }
}

type Gauges = Record<string, number>;

function makeRoom(track: Track, count: number): void {
  if (track.values.length >= count) return;
  const grown = new Int32Array(2 * count).fill(track.start);
  grown.set(track.values);
  track.values = grown;
}

/**
 * By gauge, the ids of the things whose value differs from its track's. A thing's fields are its facts and then its gauges.
 * V8 reads the fields of a `for…in` by position, which is several times quicker than looking each up by its name.
 */
function findChanges(things: readonly Gauges[], tracks: readonly Track[], factCount: number): number[][] {
  const changed: number[][] = tracks.map(() => []);
  for (let id = 0; id < things.length; id++) {
    const thing = things[id];
    let gauge = -factCount;
    for (const name in thing) {
      if (gauge >= 0 && thing[name] !== tracks[gauge].values[id]) changed[gauge].push(id);
      gauge++;
    }
  }
  return changed;
}

/** Goes on with a stream from where a replay of it stands. */
export class Recorder {
  private bytes: Uint8Array;
  private length: number;
  private readonly tracks: Tracks;

  constructor(history: History, replay: Replay) {
    this.bytes = history.changes.slice(0, replay.offset);
    this.length = replay.offset;
    this.tracks = replay.tracks.map((tracks) =>
      tracks.map((track) => ({ ...track, values: track.values.slice(0, replay.counts[track.list]) })),
    );
  }

  get changes(): Uint8Array {
    return this.bytes.slice(0, this.length);
  }

  /** Writes what has changed since the last year, and rounds every gauge to just what was written. */
  closeYear(lists: Lists): void {
    for (const [listIndex, tracks] of this.tracks.entries()) {
      if (tracks.length === 0) continue;
      const list = LIST_NAMES[listIndex];
      const things = lists[list] as unknown as Gauges[];
      for (const track of tracks) makeRoom(track, things.length);
      for (const [gaugeIndex, ids] of findChanges(things, tracks, factNamesOf(list).length).entries()) {
        const start = this.length;
        this.write(listIndex + 1);
        this.write(gaugeIndex);
        if (this.writePairs(tracks[gaugeIndex], things, ids)) this.write(0);
        else this.length = start;
      }
    }
    this.write(0);
  }

  /** Whether there were any. */
  private writePairs(track: Track, things: Gauges[], ids: readonly number[]): boolean {
    const { name, least, values } = track;
    const most = typeof track.most === 'number' ? track.most : Number.POSITIVE_INFINITY;
    let lastId = -1;
    for (const id of ids) {
      const value = clamp(Math.round(things[id][name]), least, most) | 0;
      things[id][name] = value;
      const change = value - values[id];
      if (change === 0) continue;
      this.write(id - lastId);
      this.write((change << 1) ^ (change >> 31));
      values[id] = value;
      lastId = id;
    }
    return lastId >= 0;
  }

  private write(value: number): void {
    if (this.length + 5 > this.bytes.length) {
      const grown = new Uint8Array(2 * this.length + 4096);
      grown.set(this.bytes);
      this.bytes = grown;
    }
    let rest = value >>> 0;
    for (; rest >= 128; rest >>>= 7) this.bytes[this.length++] = (rest & 127) | 128;
    this.bytes[this.length++] = rest;
  }
}
