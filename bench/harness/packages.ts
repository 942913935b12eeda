import { createHash } from 'node:crypto'
import { strToU8, zipSync } from 'fflate'

function zip(files: Readonly<Record<string, string>>): Uint8Array {
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])))
}

/** A release of the Python package `scales`. */
export function wheel(version: string, source: string): { filename: string; content: Uint8Array } {
  const info = `scales-${version}.dist-info`
  const files = {
    'scales.py': source,
    [`${info}/METADATA`]: `Metadata-Version: 2.1\nName: scales\nVersion: ${version}\n`,
    [`${info}/WHEEL`]: 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
  }
  const record = Object.keys(files).map((path) => `${path},,\n`)
  return {
    filename: `scales-${version}-py3-none-any.whl`,
    content: zip({ ...files, [`${info}/RECORD`]: record.join('') }),
  }
}

/** Version 1.0.0 of a Go module as a module proxy serves it, by file name, and its lines of `go.sum`. */
export function goModule(path: string, source: string): { files: Record<string, string | Uint8Array>; sums: string } {
  const manifest = `module ${path}\n`
  const contents = { [`${path}@v1.0.0/go.mod`]: manifest, [`${path}@v1.0.0/module.go`]: source }
  return {
    files: { 'v1.0.0.info': '{"Version":"v1.0.0"}', 'v1.0.0.mod': manifest, 'v1.0.0.zip': zip(contents) },
    sums: `${path} v1.0.0 ${goSum(contents)}\n${path} v1.0.0/go.mod ${goSum({ 'go.mod': manifest })}\n`,
  }
}

function goSum(files: Readonly<Record<string, string>>): string {
  const lines = Object.entries(files).map(
    ([name, text]) => `${createHash('sha256').update(text).digest('hex')}  ${name}\n`,
  )
  return `h1:${createHash('sha256').update(lines.join('')).digest('base64')}`
}
