export const id = 7828;
export const ids = [7828];
export const modules = {

/***/ 77828:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  shellCommand: () => (/* binding */ shellCommand)
});

// EXTERNAL MODULE: ./src/inspect/changes.ts
var changes = __webpack_require__(42949);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/inspection.ts
var inspection = __webpack_require__(29563);
// EXTERNAL MODULE: ./src/text/count.ts
var count = __webpack_require__(50896);
// EXTERNAL MODULE: ./src/cli/exit-codes.ts
var exit_codes = __webpack_require__(28551);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var cli_invocation = __webpack_require__(95230);
// EXTERNAL MODULE: ./src/cli/last-result.ts
var last_result = __webpack_require__(32192);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(46193);
;// CONCATENATED MODULE: ./src/cli/local/screen-filter.ts

const ESC = '\x1b';
const BEL = '\x07';
/**
 * Bell, backspace, tab, line feed and carriage return. Other controls are dropped: ENQ makes a terminal send a reply.
 */
const PLAIN_CONTROLS = `${BEL}\b\t\n\r`;
/**
 * Replaces a bare line feed, to which Node's raw mode would add a carriage return and so misplace an editor's cursor.
 */
const LINE_DOWN = `${ESC}D`;
const LONGEST_SEQUENCE = 64;
const LONGEST_STRING = 8192;
/** The allowed escape sequences, without their escape character. They only draw. */
const DRAWING = [
    /^[78DEM=>]$/,
    /^\([B0]$/,
    // Cursor movement, erasing, scrolling and colour. Erasing the scrollback (3J) is not allowed.
    /^\[[\d;:]*[@A-IK-MPSTXZ`abdefmr]$/,
    /^\[[012]?J$/,
    /^\[4[hl]$/,
    /^\[\d? q$/,
    // Cursor keys, wrapping, the cursor's appearance, the alternate screen, and bracketed paste.
    /^\[\?(?:1|7|12|25|1049|2004)(?:;(?:12|25))?[hl]$/,
];
const UNFINISHED = /^(?:\[[ -?]*|[ -/]*)$/;
/**
 * Starts a control string. These set titles, the clipboard, links, files and key definitions, or query the terminal.
 */
const OPENS_STRING = /^[\]PX^_k]$/;
const ALTERNATE_SCREEN = '[?1049';
/**
 * Filters a sandbox's output so that it can only draw on the user's terminal. A sequence that makes the terminal reply
 * would type into the user's own shell after the session, and others write to the clipboard or to files. The filter is
 * therefore an allow list, and passes only complete sequences.
 */
class ScreenFilter {
    decoder = new external_node_string_decoder_.StringDecoder();
    sequence;
    /**
     * How many more characters of a control string to drop. The limit keeps an unterminated one from hiding all output.
     */
    stringLeft = 0;
    onAlternateScreen = false;
    previous = '';
    pass(chunk) {
        return Array.from(this.decoder.write(chunk), (character) => {
            const passed = this.next(character);
            const isBareFeed = passed === '\n' && this.previous !== '\r';
            this.previous = character;
            return isBareFeed ? LINE_DOWN : passed;
        }).join('');
    }
    /** Undoes every mode that `pass` lets through. */
    restore() {
        const screen = this.onAlternateScreen ? [`${ALTERNATE_SCREEN}l`] : [];
        const modes = ['7', '[r', '8', '[0m', '(B', '>', '[4l', '[0 q', '[?1l', '[?7h', '[?12l', '[?25h', '[?2004l'];
        return [...screen, ...modes].map((sequence) => ESC + sequence).join('');
    }
    next(character) {
        if (character === ESC) {
            this.sequence = '';
            this.stringLeft = 0;
        }
        else if (this.stringLeft > 0) {
            this.stringLeft = character === BEL ? 0 : this.stringLeft - 1;
        }
        else if (this.sequence !== undefined) {
            return this.extend(this.sequence + character);
        }
        else if (PLAIN_CONTROLS.includes(character) || !/[\p{Cc}\p{Bidi_Control}]/u.test(character)) {
            return character;
        }
        return '';
    }
    extend(sequence) {
        this.sequence = UNFINISHED.test(sequence) && sequence.length < LONGEST_SEQUENCE ? sequence : undefined;
        if (OPENS_STRING.test(sequence))
            this.stringLeft = LONGEST_STRING;
        if (!DRAWING.some((allowed) => allowed.test(sequence)))
            return '';
        if (sequence.startsWith(ALTERNATE_SCREEN))
            this.onAlternateScreen = sequence.endsWith('h');
        return ESC + sequence;
    }
}

;// CONCATENATED MODULE: ./src/cli/local/raw-terminal.ts


/** Gives `work` the terminal in raw mode, so that it gets every key, even Ctrl-C. The terminal is always restored. */
async function withRawTerminal(work, logger) {
    const { stdin: keyboard, stdout } = process;
    const filter = new ScreenFilter();
    const screen = new external_node_stream_.Writable({
        write: (chunk, _, done) => void stdout.write(filter.pass(chunk), () => done()),
    });
    let onResize = () => undefined;
    const followSize = (listener) => {
        onResize = () => listener({ rows: stdout.rows, columns: stdout.columns });
        stdout.on('resize', onResize);
        onResize();
    };
    keyboard.setRawMode(true);
    try {
        return await work({ keyboard, screen, followSize });
    }
    finally {
        const onError = (error) => logger.debug(`Restoring the terminal failed: ${error.message}`);
        screen.on('error', onError).destroy();
        stdout.off('resize', onResize).write(filter.restore());
        // Leaving raw mode fails if the terminal has hung up.
        keyboard.on('error', onError).unpipe().setRawMode(false).pause();
    }
}

// EXTERNAL MODULE: ./src/cli/local/with-session.ts + 1 modules
var with_session = __webpack_require__(21007);
;// CONCATENATED MODULE: ./src/cli/commands/shell.ts









async function shellCommand(run, options, invocation) {
    // What the shell prints is not redacted, so it must never end up in a pipe, a file or a job's log.
    if (!process.stdin.isTTY || !process.stdout.isTTY) {
        throw new errors/* RefailError */.oC('input', 'A shell needs a terminal. Without one, use refail exec or refail rerun.');
    }
    const notRun = await (0,with_session/* withSession */.fQ)(run, { ...options, isReadOnly: true }, invocation, (session) => enter(session, invocation));
    if (!notRun)
        return exit_codes/* EXIT */.dc.passed;
    (0,cli_invocation/* say */.cv)(`There is no shell. ${notRun.reason}`, invocation);
    return (0,exit_codes/* exitCodeOfLocalResult */.PF)(notRun);
}
async function enter(session, invocation) {
    const { env, logger } = invocation;
    await (0,changes/* markCheckout */.eG)(session.context);
    (0,cli_invocation/* say */.cv)(welcome(session).join('\n'), invocation);
    const term = env.TERM === 'dumb' ? 'dumb' : 'xterm-256color';
    const obstacles = await withRawTerminal((terminal) => session.enter(terminal, term), logger);
    const { files, text } = await keepEdits(session, invocation);
    (0,cli_invocation/* say */.cv)([...obstacles.map(with_session/* warningOf */.aj), `Left the sandbox. ${text}`].join('\n'), invocation);
    (0,cli_invocation/* showJson */.qN)({ schemaVersion: 1, editedFiles: files }, invocation);
    return undefined;
}
async function keepEdits(session, { sanitizer, env, logger }) {
    // A limit may have ended the sandbox along with the shell.
    const edits = await (0,errors/* optional */.lq)((0,changes/* changesSinceMark */.ZI)(session.context, sanitizer), ({ message }) => logger.debug(message));
    if (!edits)
        return { files: [], text: 'Nothing that was changed in it is kept.' };
    if ('refusal' in edits)
        return { files: [], text: `Your edits are not kept as a patch, because ${edits.refusal}.` };
    const { patch, files } = edits;
    const saved = { code: (0,inspection/* withVisibleLineEnds */.bn)(patch), sha256: (0,inspection/* sha256Of */.Bj)(patch) };
    await (0,last_result/* saveResult */.bB)('edits', saved, { run: session.failedRun, context: session.runContext, env });
    return {
        files,
        text: `Your edits to ${(0,count/* count */.U)(files.length, 'file')} are kept as a patch. \`refail apply\` shows it, and applies it here.`,
    };
}
function welcome(session) {
    const { reachedStep, step, command, hasHistory } = session;
    return [
        ...(0,with_session/* notesOn */.vE)(session),
        '',
        reachedStep
            ? `You are in the sandbox, just before "${step}".`
            : `You are in the sandbox, but the job did not get as far as "${step}".`,
        command === undefined
            ? 'That step has no command to type. refail replay runs it.'
            : `${hasHistory ? 'The up arrow has its command.' : 'This image has no bash.'} As CI ran it: ${command}`,
        "The job's code can read what you type here. Leave with exit or Ctrl-D.",
    ];
}


/***/ }),

/***/ 42949:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZI: () => (/* binding */ changesSinceMark),
/* harmony export */   eG: () => (/* binding */ markCheckout),
/* harmony export */   g$: () => (/* binding */ publishable)
/* harmony export */ });
/* harmony import */ var _model_inspection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29563);
/* harmony import */ var _text_patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74985);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75374);



const GIT_SECONDS = 120;
/** Starts to record changes to the checkout. Those that earlier steps made to tracked files count only from `commit`. */
async function markCheckout(context, from = 'now') {
    await changes(`mark-${from}`, context);
}
/** Undefined when nothing has changed, or when the job has no git checkout. */
async function changesSinceMark(context, sanitizer) {
    if (!(await changes('diff', context)))
        return undefined;
    const path = (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .scratchFile */ .LE)(context, 'changes.patch');
    const diff = (await context.sandbox.readFiles([path], _model_inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_CODE_LENGTH */ .KG)).get(path);
    if (diff === 'too-large')
        return { refusal: 'it is too large' };
    return diff?.length ? publishable(diff, sanitizer) : undefined;
}
/** What is published must be what ran, so a patch that the sanitizer would alter is refused. */
function publishable(diff, sanitizer) {
    const patch = Buffer.from(diff).toString();
    const review = (0,_text_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewPatch */ .H)(patch);
    if ('refusal' in review)
        return review;
    if (!Buffer.from(patch).equals(diff))
        return { refusal: 'it is not UTF-8' };
    const forms = [(0,_model_inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .withVisibleLineEnds */ .bn)(patch), patch.replaceAll('\r\n', '\n')];
    return forms.every((form) => sanitizer.text(form) === form)
        ? { patch, files: review.files }
        : { refusal: 'it would need redaction' };
}
async function changes(action, context) {
    const { sandbox, checkout, workspace } = context;
    const argv = ['/bin/sh', (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .guestFile */ .to)(context, 'changes.sh'), action, (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .scratchFile */ .LE)(context, '.')];
    const command = { argv, cwd: checkout ?? workspace, env: sandbox.env, timeoutSeconds: GIT_SECONDS };
    return (await sandbox.run(command)).exitCode === 0;
}


/***/ })

};
