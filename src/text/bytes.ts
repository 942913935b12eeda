export const MIB = 2 ** 20
export const GIB = 2 ** 30

export function formatBytes(bytes: number): string {
  const [unit, size] = bytes >= GIB ? ['GiB', GIB] : bytes >= MIB ? ['MiB', MIB] : ['KiB', 1024]
  return `${Number((bytes / size).toFixed(1))} ${unit}`
}
