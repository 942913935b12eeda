/** The mode of a submodule's entry in a tree or in the index. */
export const SUBMODULE = '160000'

/** Whether an entry is a file, executable or not, and neither a symbolic link nor a submodule. */
export function isRegularFile({ mode }: { readonly mode: string }): boolean {
  return mode.startsWith('100')
}
