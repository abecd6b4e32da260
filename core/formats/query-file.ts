import { checkQuery, type Query } from '../minecraft/search/query.ts';
import { parseJsonFile } from './json-file.ts';

export const LARGEST_QUERY_BYTES = 1 << 20;

export function encodeQuery(query: Query): string {
  return `${JSON.stringify(query, null, 2)}\n`;
}

export function decodeQuery(bytes: Uint8Array): Query {
  return checkQuery(parseJsonFile(bytes));
}
