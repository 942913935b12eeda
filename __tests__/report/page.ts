import { micromark } from 'micromark'
import { gfm, gfmHtml } from 'micromark-extension-gfm'
import { parseFragment, type DefaultTreeAdapterTypes as Dom } from 'parse5'

export function render(markdown: string): Dom.DocumentFragment {
  const options = { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] }
  return parseFragment(micromark(markdown, options))
}

export function elements(parent: Dom.ParentNode): Dom.Element[] {
  return parent.childNodes.flatMap((node) => ('tagName' in node ? [node, ...elements(node)] : []))
}

export function textOf(node: Dom.Node, skipped?: string): string {
  if ('value' in node) return node.value
  if (node.nodeName === skipped || !('childNodes' in node)) return ' '
  return node.childNodes.map((child) => textOf(child, skipped)).join('')
}

export const hrefs = (page: Dom.ParentNode): string[] =>
  elements(page).flatMap(({ attrs }) => attrs.filter(({ name }) => name === 'href').map(({ value }) => value))
