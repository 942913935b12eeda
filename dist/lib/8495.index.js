export const id = 8495;
export const ids = [8495];
export const modules = {

/***/ 57336:
/***/ (function(module) {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 38495:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   planDocument: () => (/* binding */ planDocument),
/* harmony export */   renderPlan: () => (/* binding */ renderPlan)
/* harmony export */ });
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26569);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29893);
/* harmony import */ var _text_count_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50896);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25594);




function planDocument(plans) {
    return {
        jobs: plans.map(({ key, name, runsOn, blockers, risks, notes, steps }) => ({
            key,
            name,
            runsOn,
            replayable: blockers.length === 0 && !risks.some((risk) => risk.needsConfirmation),
            blockers,
            risks,
            notes,
            steps: steps.map(stepEntry),
        })),
    };
}
function stepEntry({ name, step, failed, treatment }) {
    return { name, index: step.index, failed, treatment };
}
function renderPlan(document, options) {
    return (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .deriveTerminalText */ .Fy)(document, options.colour, ({ jobs }) => [
        ...jobs.flatMap((job) => [...jobLines(job), (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) ``]),
        (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) `${jobs.filter((job) => job.replayable).length} of ${(0,_text_count_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U)(jobs.length, 'job')} can be replayed.`,
    ]);
}
function jobLines(job) {
    const failedAt = job.steps.find((step) => step.failed)?.index ?? Infinity;
    return [
        (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) `${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('bold', job.name)} ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('dim', job.runsOn.join(', '))} · ${status(job)}`,
        ...job.steps.map((step) => stepLine(step, step.index > failedAt)),
        ...job.blockers.map(blockerLine),
        ...job.risks.flatMap(riskLines),
        ...job.notes.map((note) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) `  ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('dim', `Note: ${note}`)}`),
    ];
}
function status({ replayable, blockers }) {
    if (replayable)
        return (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('green', 'replayable');
    return blockers.length > 0 ? (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('red', 'not replayable') : (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('yellow', 'needs accept-risks');
}
function stepLine({ name, index, failed, treatment }, isAfterFailure) {
    const label = `${String(index + 1).padStart(2)}. ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .firstLine */ .TM)(name)}`;
    if (isAfterFailure)
        return (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) `  ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('dim', `${label} (after the failure)`)}`;
    return (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) `  ${label}${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('dim', treatmentText(treatment))}${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('red', failed ? ' ✗ failed' : '')}`;
}
function treatmentText(treatment) {
    if (treatment.kind === 'skip')
        return ` (skipped: ${treatment.reason})`;
    return treatment.kind === 'stand-in' ? ` (replaced by refail's own ${treatment.standIn})` : '';
}
function blockerLine(blocker) {
    const message = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .withSetting */ .$e)(blocker.message, blocker.setting);
    return (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) `  ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('red', 'Blocker:')} ${message} ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('dim', (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .locationOf */ .hD)(blocker) ?? '')}`;
}
function riskLines({ kind, message, code, path, line: number, needsConfirmation }) {
    const label = (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)(needsConfirmation ? 'yellow' : 'dim', `Risk (${kind}):`);
    return [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) `  ${label} ${message} ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('dim', `${path}:${number}`)}`, ...(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(code)];
}


/***/ }),

/***/ 26569:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fy: () => (/* binding */ deriveTerminalText),
/* harmony export */   I4: () => (/* binding */ styled),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   n8: () => (/* binding */ line)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _disarm_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14973);


function styled(style, text) {
    return [{ text, style }];
}
function line(literals, ...holes) {
    return literals.flatMap((text, index) => {
        const hole = holes[index] ?? [];
        return [{ text }, ...(typeof hole === 'object' ? hole : [{ text: String(hole) }])];
    });
}
/** Sets program output behind a gutter, which also hides it from problem matchers that read from a line's start. */
function quoted(text) {
    return (0,_disarm_js__WEBPACK_IMPORTED_MODULE_0__/* .disarm */ .J)(text)
        .split('\n')
        .map((content) => line `  ${styled('dim', '│')} ${content}`);
}
function deriveTerminalText(source, colour, write) {
    return write(source)
        .map((segments) => `${paint(segments, colour)}\n`)
        .join('');
}
function paint(raw, colour) {
    const segments = raw.map(({ text, style }) => ({ style, text: (0,_disarm_js__WEBPACK_IMPORTED_MODULE_0__/* .disarm */ .J)(text).replaceAll('\n', ' ') }));
    const plain = segments.map(({ text }) => text).join('');
    const inert = (0,_disarm_js__WEBPACK_IMPORTED_MODULE_0__/* .disarm */ .J)(plain);
    if (!colour || inert !== plain)
        return inert.trimEnd();
    const colours = picocolors__WEBPACK_IMPORTED_MODULE_1___default().createColors(true);
    return segments.map(({ text, style }) => (style === undefined || text === '' ? text : colours[style](text))).join('');
}


/***/ })

};
