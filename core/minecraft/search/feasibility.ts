import { InputError } from '../../input-error.ts';
import { ID } from '../../layers/biomes.ts';
import { formatNumber } from '../../wording.ts';
import { biomesOfGame, type GameRules, releaseOf } from '../game.ts';
import { firstReleaseOf } from '../structures/rules.ts';
import { nearestStrongholdBlocks } from '../structures/strongholds.ts';
import { isWish, partsOf, type Query, subjectOf, type Wish, wishesOf } from './query.ts';

/** A query that takes more tries than this to settle is let through. */
const MOST_TRIES = 20_000;

/** For some subjects, the least `within` that has one. */
type Distances = ReadonlyMap<string, number>;

/** Why no seed can grant a wish, if none can. */
function obstacleTo(wish: Wish, rules: GameRules): string | undefined {
  const { version, custom } = rules;
  const release = releaseOf(version);
  if ('biome' in wish) {
    if (biomesOfGame(rules).includes(ID[wish.biome])) return undefined;
    return `${(custom?.fixedBiome ?? -1) >= 0 ? 'a world of that fixed biome' : version} never generates ${wish.biome}`;
  }
  const { structure, within } = wish;
  if (release < firstReleaseOf(structure))
    return `${version} has no ${structure}, which came in 1.${firstReleaseOf(structure)}`;
  const nearest = structure === 'stronghold' ? nearestStrongholdBlocks(release) : 0;
  return within < nearest ? `in ${version} no stronghold is within ${formatNumber(nearest)} blocks` : undefined;
}

/** Undefined while it depends on a subject that has no distance yet. */
function holdsWith(query: Query, distances: Distances): boolean | undefined {
  if (isWish(query)) {
    const distance = distances.get(subjectOf(query));
    return distance === undefined ? undefined : distance <= query.within;
  }
  const answers = partsOf(query).map((part) => holdsWith(part, distances));
  const decisive = !('all' in query);
  const answer = answers.includes(decisive) ? decisive : answers.includes(undefined) ? undefined : !decisive;
  return 'not' in query && answer !== undefined ? !answer : answer;
}

/** Tries each subject at each distance at which a wish for it can be granted, and absent. */
function canHold(query: Query, grantable: Wish[]): boolean {
  const subjects = [...new Set(wishesOf(query).map(subjectOf))];
  let tries = 0;
  const attempt = (distances: Distances): boolean => {
    const answer = ++tries > MOST_TRIES || holdsWith(query, distances);
    if (answer !== undefined) return answer;
    const subject = subjects[distances.size];
    const choices = grantable.filter((wish) => subjectOf(wish) === subject).map(({ within }) => within);
    return [...new Set(choices), Number.POSITIVE_INFINITY].some((distance) =>
      attempt(new Map(distances).set(subject, distance)),
    );
  };
  return attempt(new Map());
}

/** Refuses a query that no seed can match, with the reason. */
export function checkFeasible(query: Query, rules: GameRules): void {
  const wishes = wishesOf(query);
  const grantable = wishes.filter((wish) => !obstacleTo(wish, rules));
  if (canHold(query, grantable)) return;
  const obstacles = new Set(wishes.flatMap((wish) => obstacleTo(wish, rules) ?? []));
  const reason = canHold(query, wishes) ? [...obstacles].join(', and ') : 'it asks for something and also rules it out';
  throw new InputError(`No seed can match this query: ${reason}.`);
}
