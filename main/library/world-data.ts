import { worldJson } from '../../core/formats/world-json.ts';
import type { Feature } from '../../core/regions/things.ts';
import type { World } from '../../core/regions/world.ts';
import { momentOf } from '../../core/simulation/moment.ts';
import { checkKind } from './options.ts';

/** One array for each field, indexed by the cell's id. */
interface Cells {
  /** In km from the north-west corner. */
  x: number[];
  y: number[];
  neighbors: number[][];
  /** In metres above sea level. */
  elevation: number[];
  surface: ('land' | 'sea' | 'lake')[];
  /** The neighbour that a land cell drains to, or −1. */
  flowsTo: number[];
  /** In cubic metres a second. */
  discharge: number[];
  /** In °C. */
  temperature: number[];
  /** In mm a year. */
  precipitation: number[];
  /** A compass bearing. */
  windFrom: number[];
  moisture: number[];
  biome: string[];
  fertility: number[];
  comfort: number[];
  mineral: (string | null)[];
  mineralRichness: number[];
  /** The feature that is the cell's landmass, sea or lake. */
  body: number[];
  /** The feature that is its range, forest, desert or marsh, or −1. */
  tract: number[];
  /** A state's id, or −1. */
  state: number[];
}

interface Named {
  id: number;
  name: string;
}

interface Calamity extends Named {
  year: number;
  /** Null while it lasts. */
  endYear: number | null;
  deaths: number;
}

interface Settlement extends Named {
  kind: string;
  cell: number;
  population: number;
  port: boolean;
  state: number;
  wealth: number;
  founded: number;
  reason: string;
}

interface WorldEvent {
  id: number;
  year: number;
  kind: string;
  text: string;
  cause: string;
  cell: number;
  settlements: number[];
  states: number[];
  great: boolean;
}

/** The JSON export. Things refer to each other by id, which is not a place in these lists. */
export interface WorldData {
  /** Empty in a players' export. */
  seed: string;
  year: number;
  widthKm: number;
  heightKm: number;
  settings: Record<string, number | string>;
  cells: Cells;
  /** The source comes first. */
  rivers: (Named & { cells: number[] })[];
  features: (Named & Feature)[];
  settlements: Settlement[];
  ruins: (Named & { cell: number; event: number })[];
  states: (Named & { capital: number; language: string; founded: number; ruler: string })[];
  routes: { id: number; kind: 'road' | 'sea' | 'river'; cells: number[]; traffic: number; rank: string }[];
  landmarks: (Named & { kind: string; cell: number; reason: string; abandoned: boolean })[];
  pins: (Named & { kind: string; x: number; y: number })[];
  notes: { of: string; note: string }[];
  events: WorldEvent[];
  rulers: (Named & { state: number; year: number; temper: string })[];
  wars: (Calamity & { attacker: number; defender: number })[];
  plagues: (Calamity & { origin: number })[];
  languages: Named[];
}

/** What the JSON export holds, in the latest year unless another is given. */
export function worldData(world: World, year?: number): WorldData {
  checkKind(world, 'region');
  return JSON.parse([...worldJson(momentOf(world, year))].join(''));
}
