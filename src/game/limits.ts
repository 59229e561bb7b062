export const FILE_LIMITS = {
  bytes: 1_000_000,
  /** Counts every value each time an alias repeats it. */
  entries: 100_000,
  nesting: 20,
  valuesOfInput: 2_000,
  settings: 20_000,
  /** Of one table, typed in or worked out. */
  cells: 5_000,
} as const;
