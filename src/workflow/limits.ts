/** These limits are far above what real files need. The largest file sampled has 25 KB, 1,067 nodes and depth 8. */
export const LIMITS = {
  fileBytes: 512 * 1024,
  /** Nodes and `expandedCharacters` are counted after aliases are expanded. */
  nodes: 50_000,
  expandedCharacters: 2 * 1024 * 1024,
  depth: 32,
  stepsInJob: 1000,
  /** This is GitHub's own limit. */
  matrixLegs: 256,
  /** Limits the combinations before `exclude`, times the size of `include` and `exclude`. */
  matrixComparisons: 1_000_000,
  /** This is GitHub's own limit. */
  expressionCharacters: 21_000,
  /** Limits all the text that the functions of one expression build. */
  builtCharacters: 256 * 1024,
  /** Limits a template's length after substitution. */
  textCharacters: 2 * 1024 * 1024,
  /** These two are GitHub's own limits on called workflows. */
  callDepth: 10,
  calledFiles: 50,
  legsInWorkflow: 4096,
  /** Limits the text of all legs' steps together. */
  charactersInWorkflow: 16 * 1024 * 1024,
} as const
