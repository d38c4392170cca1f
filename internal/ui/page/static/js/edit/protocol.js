// What the routes under api/edit/ send and take. The Go types of package editor define it.

/**
 * @typedef {(string | number)[]} Path
 *
 * @typedef {object} Overview
 * @property {Listed[]} files
 * @property {string} playing
 * @property {string} undo
 * @property {string} redo
 * @property {string[]} agents
 * @property {[number, number]} [origin]
 * @property {Doc} [open]
 *
 * @typedef {{file: string, shown: string, kind: string, id?: string, world?: string, doc?: string}} Listed
 *
 * @typedef {object} Doc
 * @property {string} file
 * @property {string} shown
 * @property {string} kind
 * @property {string} version
 * @property {string} text
 * @property {string} vocabulary
 * @property {Value} [top]
 * @property {Finding[]} findings
 * @property {Form[]} forms
 * @property {Record<string, number>} refs
 * @property {Offer[]} palette
 *
 * @typedef {object} Value
 * @property {'scalar' | 'list' | 'object'} kind
 * @property {string} [key]
 * @property {string | number | boolean | null} scalar
 * @property {Value[]} [parts]
 * @property {number} form
 * @property {string} [ref]
 * @property {number} line
 * @property {number} last_line
 * @property {string} [from]
 * @property {number} [params]
 *
 * @typedef {object} Form
 * @property {string} type
 * @property {string} [range]
 * @property {number} [least]
 * @property {string[]} [enum]
 * @property {number} [elem]
 * @property {number} [length]
 * @property {Field[]} [fields]
 * @property {number[]} [options]
 * @property {string} [ref]
 * @property {boolean} [expression]
 * @property {string} [names]
 * @property {boolean} [declares]
 *
 * @typedef {{name: string, doc?: string, unit?: string, required?: boolean, default?: unknown, form: number}} Field
 * @typedef {{severity: string, code: string, message: string, line: number, path: Path, dead: [number, number]}} Finding
 * @typedef {{group: string, name: string, doc?: string, note?: string, family: string, form: number}} Offer
 *
 * @typedef {{file: string, text: string, value: any, last_line: number}} Source
 * @typedef {{op: string, path: Path, to?: Path, value?: unknown, name?: string, source?: Source}} Op
 * @typedef {{kind: string, id: string, world?: string, machine?: boolean, copy_of?: string, root?: Path, params?: unknown}} NewFile
 * @typedef {{label: string, ops?: Op[], new?: NewFile, about?: Path, strict?: boolean}} Edit
 * @typedef {{reason: string, place?: string, source?: string, optional?: boolean}} Refusal
 * @typedef {{result: string, reason?: string}} Verdict
 * @typedef {{label: string, detail?: string, doc?: string, from: number}} Completion
 *
 * @typedef {{edits: string[], played_s: number, complete: boolean, decision?: Difference, event?: Difference}} Comparison
 * @typedef {{t: number, agent: string, sides: {headline: string, reasons: string[]}[]}} Difference
 */

export {};
