// What the server sends and takes. The Go types of package page define it.

/**
 * @typedef {[number, number]} Point
 *
 * @typedef {object} Frame
 * @property {number} t
 * @property {Scene} [scene]
 * @property {Roster} [roster]
 * @property {Figures} figures
 * @property {Area[]} [areas]
 * @property {Sight[]} [sights]
 * @property {{agent: string, at: Point}[]} [leads]
 * @property {Echo[]} [echoes]
 * @property {boolean} [bots_held]
 * @property {Sky} [sky]
 * @property {{hunter: number, prey: number, rushing: boolean}[]} [chases]
 * @property {Selected} [selected]
 * @property {Playback} [playback]
 *
 * @typedef {object} Scene
 * @property {string} token
 * @property {string} title
 * @property {string} world
 * @property {Point} [size_m]
 * @property {{at: Point, radius?: number, size?: Point}[]} [obstacles]
 * @property {{at: Point, kind: string, tag?: string, radius?: number}[]} [resources]
 * @property {Finding[]} [findings]
 * @property {boolean} [stale]
 *
 * @typedef {{code: string, severity: string, file: string, line: number, column: number, message: string, source?: string}} Finding
 * @typedef {{token: string, ids: string[], kinds: string[], roles: string[], sides: string[]}} Roster
 * @typedef {{x: number[], y: number[], hp: number[], flags: number[]}} Figures
 * @typedef {{at: Point, radius: number, inner_radius?: number, cone_deg?: number, width?: number, direction_deg: number, name: string, left_s: number, harmful: boolean, zone?: boolean}} Area
 * @typedef {{agent: string, direction_deg: number, cone_deg: number, reach: number[]}} Sight
 * @typedef {{at: Point, radius?: number, from?: Point, area?: Area, faded: number}} Echo
 * @typedef {{clock: string, sun_deg: number, temperature_c: number, rain: number, season: string}} Sky
 *
 * @typedef {object} Selected
 * @property {string} id
 * @property {string} [activity]
 * @property {string} [state]
 * @property {{name: string, at: Point, radius: number}[]} [rings]
 * @property {string} [target]
 * @property {Point[]} [path]
 * @property {Panel[]} [panels]
 * @property {Mark[]} [log]
 * @property {number} [log_from_s]
 * @property {Record<string, string>} [overriders]
 * @property {Record<string, unknown>} [tuned]
 * @property {{node: number, finding: number}[]} [badges]
 * @property {boolean} has_brain
 * @property {Outline} [outline]
 * @property {number} [thought_at]
 * @property {Result[]} [results]
 * @property {Explanation} [why]
 *
 * @typedef {{title: string, rows: Row[] | null}} Panel
 * @typedef {{label: string, value: string, share?: number, marked?: boolean}} Row
 * @typedef {{token: string, program: string, kind: string, nodes: ProgramNode[], params?: Param[]}} Outline
 * @typedef {{key: string, parent: number, kind: string, name?: string, label: string, file: string, line: number, from?: number, to?: number}} ProgramNode
 * @typedef {{name: string, value: unknown, default: unknown, unit?: string, description?: string, min?: number, max?: number}} Param
 * @typedef {{status?: string, halted?: boolean, details?: string[]}} Result
 * @typedef {{node: number, ran: boolean, headline: string, reasons: {node: number, text: string}[]}} Explanation
 *
 * @typedef {object} Playback
 * @property {boolean} playing
 * @property {number} speed
 * @property {number} dt_s
 * @property {number} duration_s
 * @property {number} furthest_s
 * @property {number} [seeking_s]
 * @property {string} [notice]
 * @property {number} notice_id
 * @property {{agent: string, node: string}[]} [breakpoints]
 * @property {Verb[]} verbs
 * @property {number} deeds
 * @property {string} [outcome]
 * @property {Timeline} [timeline]
 *
 * @typedef {{name: string, title: string, place_key?: string, field?: Field}} Verb
 * @typedef {{label: string, default: number | string, choices?: string[]}} Field
 * @typedef {{token: string, marks: Mark[] | null}} Timeline
 * @typedef {{t: number, agent: string, event: string, text: string, count?: number, agents?: string[]}} Mark
 * @typedef {{do: string, agent?: string, node?: string, name?: string, target?: string, to?: Point, ticks?: number, value?: unknown}} Command
 */

/** The bits of a figure's flags. */
export const Flag = { dead: 1, hidden: 2, alarmed: 4, evading: 8, resting: 16, shielded: 32, stunned: 64, rooted: 128, silenced: 256, feared: 512, untargetable: 1024 };

/** The side of the players and their friends. */
export const playersSide = 'the players';
