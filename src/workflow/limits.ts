/** Far above what real files need. The largest seen has 25 KB, 1,067 nodes and depth 8. */
export const LIMITS = {
  fileBytes: 512 * 1024,
  /** After aliases are expanded, like `expandedCharacters`. */
  nodes: 50_000,
  expandedCharacters: 2 * 1024 * 1024,
  depth: 32,
  stepsInJob: 1000,
  /** GitHub's own limit. */
  matrixLegs: 256,
  /** Combinations before `exclude`, times the size of `include` and `exclude`. */
  matrixComparisons: 1_000_000,
  /** GitHub's own limit. */
  expressionCharacters: 21_000,
  /** All the text that the functions of one expression build. */
  builtCharacters: 256 * 1024,
  /** A template after substitution. */
  textCharacters: 2 * 1024 * 1024,
  /** GitHub's own limits on called workflows. */
  callDepth: 10,
  calledFiles: 50,
  legsInWorkflow: 4096,
  /** The steps of all legs together. */
  charactersInWorkflow: 16 * 1024 * 1024,
} as const
