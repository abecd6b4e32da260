import type * as z from 'zod/mini';
import { formatNumber } from '../wording.ts';

/** What is wrong with a value that a schema refused, to follow its name. */
export function faultOf(issue: z.core.$ZodIssue): string {
  return issue.code === 'too_big' ? `is over its limit of ${formatNumber(Number(issue.maximum))}` : 'is not valid';
}
