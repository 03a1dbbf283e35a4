/**
 * What some moves' labels have in common, as far as the last comma in that: "Turn left" of "Turn left, using Any"
 * and "Turn left, using Stress". Undefined if that is nothing, or if a label is not known.
 */
export function commonClause(labels: (string | undefined)[]): string | undefined {
  const [first, ...others] = labels;
  const clauses = first?.split(", ") ?? [];
  const isShared = (clause: string, place: number) => others.every((label) => label?.split(", ")[place] === clause);
  const end = clauses.findIndex((clause, place) => !isShared(clause, place));
  return clauses.slice(0, end < 0 ? undefined : end).join(", ") || undefined;
}
