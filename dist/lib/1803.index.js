export const id = 1803;
export const ids = [1803];
export const modules = {

/***/ 81803:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  shellCommand: () => (/* binding */ shellCommand)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/failing-step.ts
var failing_step = __webpack_require__(66816);
// EXTERNAL MODULE: ./src/pipeline/desk.ts
var desk = __webpack_require__(53661);
// EXTERNAL MODULE: ./src/pipeline/triage.ts + 2 modules
var triage = __webpack_require__(2877);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/shell-word.ts
var shell_word = __webpack_require__(4412);
// EXTERNAL MODULE: ./src/replay/attempt.ts
var attempt = __webpack_require__(43114);
// EXTERNAL MODULE: ./src/replay/commands/file-commands.ts
var file_commands = __webpack_require__(61917);
// EXTERNAL MODULE: ./src/replay/environment.ts
var environment = __webpack_require__(45402);
// EXTERNAL MODULE: ./src/replay/fresh-sandbox.ts
var fresh_sandbox = __webpack_require__(47757);
// EXTERNAL MODULE: ./src/replay/guest.ts
var guest = __webpack_require__(44651);
// EXTERNAL MODULE: ./src/replay/run-job.ts + 15 modules
var run_job = __webpack_require__(59706);
// EXTERNAL MODULE: ./src/replay/step-error.ts
var step_error = __webpack_require__(60570);
// EXTERNAL MODULE: ./src/replay/steps/frame.ts
var steps_frame = __webpack_require__(15846);
// EXTERNAL MODULE: ./src/replay/steps/script.ts
var steps_script = __webpack_require__(28196);
// EXTERNAL MODULE: ./src/replay/steps/shell.ts
var steps_shell = __webpack_require__(96769);
// EXTERNAL MODULE: ./src/replay/steps/step-run.ts + 1 modules
var step_run = __webpack_require__(11863);
;// CONCATENATED MODULE: ./src/replay/shell-session.ts















function withShellSession({ request, effects, timeoutSeconds }, work) {
    return (0,fresh_sandbox/* inSandbox */.H)({ request, effects }, async (setting) => {
        const { sandbox } = setting;
        const interact = sandbox.interact?.bind(sandbox);
        if (!interact)
            throw new errors/* RefailError */.oC('input', 'A shell needs the sandbox. Leave out --no-sandbox.');
        const { job, stopped } = await (0,run_job/* prepareJob */.LS)(setting, effects.now() + timeoutSeconds * 1000);
        const { cwd, env, files, history } = await stageOf(job);
        const { bash } = job.system;
        const folder = external_node_path_.posix.join(job.folders.temp, 'history');
        await sandbox.writeFiles([...files, ...history.map((content, index) => ({ path: `${folder}/${index}`, content }))]);
        const hasFolder = (await (0,guest/* ask */.k)(sandbox, ['/bin/sh', '-c', 'cd "$0"', cwd])).exitCode === 0;
        const shell = {
            argv: bash ? [bash, '--rcfile', external_node_path_.posix.join(sandbox.paths.guest, 'desk/bashrc'), '-i'] : ['/bin/sh', '-i'],
            cwd: hasFolder ? cwd : job.folders.workspace,
            timeoutSeconds: request.lifetimeSeconds,
        };
        return work({
            preparation: (0,attempt/* attemptOf */.t)(job, stopped ?? 'not-reached'),
            reachedStep: stopped === undefined,
            command: history[0],
            hasHistory: bash !== undefined,
            enter: (terminal, TERM) => interact({ ...shell, env: { ...env, TERM, REFAIL_HISTORY: folder } }, terminal),
        });
    });
}
/** All that the failing step would be started with. Where that cannot be evaluated, the job's own will do. */
async function stageOf(job) {
    const { workspace, temp } = job.folders;
    const paths = (0,file_commands/* commandFiles */.n)(temp);
    const files = Object.values(paths).map((path) => ({ path, content: '' }));
    const plain = { cwd: workspace, env: (0,environment/* processEnvironment */.h)(job, { ...job.github, ...paths }), files, history: [] };
    const planned = (0,failing_step/* failingStep */.H)(job.request.plan);
    if (!planned)
        return plain;
    try {
        const run = await (0,step_run/* enterStep */.Rx)(job, planned, (0,steps_frame/* jobFrame */.B)(job, planned, Infinity));
        const env = (0,environment/* processEnvironment */.h)(job, { ...run.frame.github, ...paths }, run.frame.env);
        if (planned.step.kind !== 'run')
            return { ...plain, env };
        const { script, shellOption, cwd } = await (0,steps_script/* evaluateScript */.z$)(run, planned.step);
        const shell = (0,steps_shell/* parseShell */.a)(shellOption);
        const path = external_node_path_.posix.join(temp, `failing-step${shell.extension}`);
        const history = [
            shell.argv(path).map(shell_word/* quote */.h).join(' '),
            ...(isTypable(script, shell.program) ? [script.trim()] : []),
        ];
        return { cwd, env, history, files: [...files, { path, content: shell.wrap(script) }] };
    }
    catch (error) {
        if (error instanceof step_error/* StepError */.z)
            return plain;
        throw error;
    }
}
/** Typed at a prompt, a longer script would go on past an error, and one that exits would end the session. */
function isTypable(script, program) {
    return /(?:^|\/)(?:ba)?sh$/.test(program) && !/\n|\b(?:exit|exec|set)\b/.test(script.trim());
}

// EXTERNAL MODULE: ./src/cli/choose-case.ts
var choose_case = __webpack_require__(62694);
// EXTERNAL MODULE: ./src/cli/desk/exit-code.ts
var exit_code = __webpack_require__(79760);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(46193);
;// CONCATENATED MODULE: ./src/cli/desk/screen-filter.ts

const ESC = '\x1b';
const BEL = '\x07';
/** Bell, backspace, tab, line feed and carriage return. ENQ, for one, makes a terminal answer. */
const PLAIN_CONTROLS = `${BEL}\b\t\n\r`;
/** Node's raw mode still adds a carriage return to a line feed, which would misplace an editor's cursor. */
const LINE_DOWN = `${ESC}D`;
const LONGEST_SEQUENCE = 64;
const LONGEST_STRING = 8192;
/** What follows the escape character, in the sequences that only draw. */
const DRAWING = [
    /^[78DEM=>]$/,
    /^\([B0]$/,
    // Moving, erasing, scrolling and colour. Erasing the scrollback (3J) is left out.
    /^\[[\d;:]*[@A-IK-MPSTXZ`abdefmr]$/,
    /^\[[012]?J$/,
    /^\[4[hl]$/,
    /^\[\d? q$/,
    // Cursor keys, wrapping, the cursor's look, the second screen, and bracketed paste.
    /^\[\?(?:1|7|12|25|1049|2004)(?:;(?:12|25))?[hl]$/,
];
const UNFINISHED = /^(?:\[[ -?]*|[ -/]*)$/;
/** Titles, the clipboard, links, files, key definitions and most queries all come as such strings. */
const OPENS_STRING = /^[\]PX^_k]$/;
const SECOND_SCREEN = '[?1049';
/**
 * Lets a sandbox draw on a terminal, and do nothing else to it. A sequence that makes the terminal answer would type
 * into the user's own shell once the session is over, and others write the clipboard or files. So it is a list of what
 * may pass, and only whole sequences do.
 */
class ScreenFilter {
    decoder = new external_node_string_decoder_.StringDecoder();
    sequence;
    /** How much more of a string to drop. One that never ends must not silence the session. */
    stringLeft = 0;
    onSecondScreen = false;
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
        const screen = this.onSecondScreen ? [`${SECOND_SCREEN}l`] : [];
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
        if (sequence.startsWith(SECOND_SCREEN))
            this.onSecondScreen = sequence.endsWith('h');
        return ESC + sequence;
    }
}

;// CONCATENATED MODULE: ./src/cli/desk/lend-terminal.ts


/** Hands every key to `work`, Ctrl-C too, and takes the terminal back as it was, however that ends. */
async function lendTerminal(work) {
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
        screen.on('error', () => undefined).destroy();
        stdout.off('resize', onResize).write(filter.restore());
        // A terminal that has hung up takes no settings.
        keyboard
            .on('error', () => undefined)
            .unpipe()
            .setRawMode(false)
            .pause();
    }
}

// EXTERNAL MODULE: ./src/cli/exit-codes.ts
var exit_codes = __webpack_require__(28551);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var cli_invocation = __webpack_require__(95230);
// EXTERNAL MODULE: ./src/cli/with-run.ts
var with_run = __webpack_require__(80095);
;// CONCATENATED MODULE: ./src/cli/commands/shell.ts











async function shellCommand(run, invocation) {
    // What the shell prints is not redacted, so it must never end up in a pipe, a file or a job's log.
    if (!process.stdin.isTTY || !process.stdout.isTTY) {
        throw new errors/* RefailError */.oC('input', 'A shell needs a terminal. Without one, use refail replay or refail rerun.');
    }
    const refuse = (refusal) => {
        (0,cli_invocation/* say */.cv)(`There is no shell. ${refusal.reason}`, invocation);
        return (0,exit_code/* exitCodeOf */.F)(refusal);
    };
    return (0,with_run.withRun)(run, invocation, async (target, context) => {
        const found = await (0,triage.triage)(target, context);
        const subject = await (0,desk/* subjectOf */.et)(await (0,choose_case/* chooseCase */.I)(found, invocation), found, context);
        if ('verdict' in subject)
            return refuse(subject);
        const refusal = await (0,desk/* vet */.Az)(subject.plan, context);
        if (refusal)
            return refuse(refusal);
        const step = (0,failing_step/* failingStep */.H)(subject.plan)?.name ?? '';
        return withShellSession((0,desk/* sittingFor */.m7)(subject, context), (session) => host(session, step, invocation));
    }, { preferLastResult: true });
}
async function host(session, step, invocation) {
    invocation.terminal.idle();
    (0,cli_invocation/* say */.cv)(welcome(session, step).join('\n'), invocation);
    const term = invocation.env.TERM === 'dumb' ? 'dumb' : 'xterm-256color';
    const obstacles = await lendTerminal((terminal) => session.enter(terminal, term));
    (0,cli_invocation/* say */.cv)([...obstacles.map(warning), 'Left the sandbox. Nothing that was changed in it is kept.'].join('\n'), invocation);
    return exit_codes/* EXIT */.dc.passed;
}
function welcome({ preparation, reachedStep, command, hasHistory }, step) {
    const { steps, obstacles, notes, emptySecrets } = preparation;
    const last = steps.at(-1);
    const lastWords = last?.outcome === 'failure' && !reachedStep ? last.output.slice(-10) : [];
    return [
        ...lastWords.map((text) => `  │ ${text}`),
        ...obstacles.map(warning),
        ...notes,
        ...(emptySecrets.length > 0 ? [`These secrets are empty: ${emptySecrets.join(', ')}.`] : []),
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
function warning({ detail, setting }) {
    return `! ${detail}${setting ? ` See --${setting}.` : ''}`;
}


/***/ }),

/***/ 4412:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ quote)
/* harmony export */ });
/** One word of a POSIX shell. */
function quote(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw `'\''`)}'`;
}


/***/ })

};
