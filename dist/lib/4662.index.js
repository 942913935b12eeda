export const id = 4662;
export const ids = [4662];
export const modules = {

/***/ 87911:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Li: () => (/* binding */ examplesOf),
/* harmony export */   QK: () => (/* binding */ FOOTNOTES),
/* harmony export */   cz: () => (/* binding */ COMMAND_AFTER_DASHES),
/* harmony export */   oq: () => (/* binding */ RUN)
/* harmony export */ });
const RUN = "a run's, job's or pull request's URL, a run's id, or a saved run's folder";
const URL = 'https://github.com/OWNER/REPO/actions/runs/123';
const EXAMPLES = {
    refail: [
        ['refail', "replay this branch's latest failed run"],
        ['refail RUN', 'replay a run, given by URL, id or folder'],
        ['refail shell', 'open a shell just before the failing step'],
        ['refail rerun', 'see whether your edits fix it'],
        ['refail apply', 'apply the verified fix'],
        ['refail explain job.log', 'diagnose a log, with no Docker'],
    ],
    replay: [[`refail ${URL}`], ['refail 123 --job test --attempts 10'], ['refail OWNER/REPO#45 --json']],
    shell: [['refail shell'], ['refail shell --working-tree'], [`refail shell ${URL}`]],
    exec: [['refail exec -- npm ls'], ['refail exec --working-tree -- "npm test | tail"']],
    rerun: [['refail rerun'], ['refail rerun --quick'], ['refail rerun 123 --all']],
    apply: [['refail apply'], ['refail apply 123 --yes']],
    list: [['refail list'], ['refail list --branch main --json']],
    explain: [
        ['refail explain'],
        ['refail explain job.log'],
        ['gh run view 123 --log-failed | refail explain -'],
        [`refail explain ${URL}`],
    ],
    plan: [[`refail plan ${URL}`], ['refail plan --workflow .github/workflows/ci.yml']],
    capture: [['refail capture 123 saved-run'], ['refail saved-run']],
    status: [['refail status --json']],
    diff: [['refail diff'], ['refail diff 123 --job test']],
    env: [['refail env'], ['refail env 123 --job test']],
    doctor: [['refail doctor'], ['refail doctor --memory 2g --offline']],
    clean: [['refail clean']],
    redact: [['npm test 2>&1 | refail redact']],
};
function examplesOf(name) {
    const examples = EXAMPLES[name];
    const lines = examples.map(([command, purpose]) => (purpose ? command.padEnd(26) + purpose : command));
    return ['\nExamples:', ...lines].join('\n  ');
}
const FOOTNOTES = `
The token comes from GITHUB_TOKEN, GH_TOKEN or \`gh auth token\`.

For a bug report, add --verbose to a command. It prints debug lines, each step's
output and the causes of errors, with secrets hidden. RUNNER_DEBUG=1 prints only
the debug lines.

Exit codes of a replay:
  0 passed   1 failed again   2 partly, differently or blocked   3 bad input
  4 authentication   5 not replayable   6 set-up failed   70 internal error   130 interrupted`;
const COMMAND_AFTER_DASHES = 'Give the command after `--`, as in: refail exec -- npm test';


/***/ }),

/***/ 34662:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/model/error-codes.ts
var error_codes = __webpack_require__(88008);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/cli/help.ts
var help = __webpack_require__(87911);
// EXTERNAL MODULE: ./src/settings/settings-help.ts
var settings_help = __webpack_require__(16514);
;// CONCATENATED MODULE: ./src/cli/flags.ts


const REPEATABLE = ['allow-hosts', 'credentials', 'token-repositories', 'redact'];
const SHORT = { repository: '-R, ', job: '-j, ' };
function settingOption(name) {
    const { value, description, group, default: fallback } = settings_help/* SETTINGS_HELP */.I[name];
    const help = value && fallback ? `${description} Default: ${fallback}.` : description;
    const spelling = `${SHORT[name] ?? ''}--${name}${value ? ` <${value}>` : ''}`;
    const option = new esm/* Option */.c$(spelling, help.replaceAll('`', '')).helpGroup(`${group}:`);
    if (!REPEATABLE.includes(name))
        return option;
    return option.argParser((next, earlier) => [earlier, next].filter(Boolean).join('\n'));
}
function flagsOf(command) {
    const values = command.opts();
    return {
        json: values.json === true,
        verbose: values.verbose === true,
        sandbox: values.sandbox !== false,
        setting: (name) => {
            const key = command.options.find(({ long }) => long === `--${name}`)?.attributeName();
            return key && values[key]?.toString();
        },
    };
}

;// CONCATENATED MODULE: ./src/cli/program.ts




const ALL_SETTINGS = Object.keys(settings_help/* SETTINGS_HELP */.I);
const RUN_SETTINGS = ['token', 'repository', 'attempt', 'job', 'redact'];
const SOURCE_SETTINGS = [...RUN_SETTINGS, 'token-repositories'];
const SANDBOX_SETTINGS = [
    'image',
    ...ALL_SETTINGS.filter((name) => ['Permissions', 'Limits'].includes(settings_help/* SETTINGS_HELP */.I[name].group)),
];
const LOCAL_SETTINGS = { ofAll: [...SOURCE_SETTINGS, ...SANDBOX_SETTINGS] };
const OR_LATEST = `${help/* RUN */.oq} (default: this branch's latest failed run)`;
const OR_LAST = `${help/* RUN */.oq} (default: the one last replayed here, or else this branch's latest failed run)`;
function createProgram(version, words, onRequest) {
    const program = new esm/* Command */.uB('refail')
        .description('Makes a failed GitHub Actions run fail again in a sandbox, and says what broke and whose fault it is.')
        .usage('[command] [run] [options]')
        .version(version)
        .configureHelp({ subcommandTerm: (command) => `${command.name()} ${command.usage().replace(/\[options\] ?/, '')}` })
        .exitOverride()
        // commander's errors quote the user's input, so refail prints them itself, through the sanitizer.
        .configureOutput({ writeErr: () => undefined })
        .addHelpText('after', `${(0,help/* examplesOf */.Li)('refail')}\n${help/* FOOTNOTES */.QK}`);
    const define = (name, description, settings, handler) => {
        const command = program.command(name).description(description).addHelpText('after', (0,help/* examplesOf */.Li)(name));
        if (name !== 'redact')
            command.option('--json', 'print the result as one JSON document');
        command.option('-v, --verbose', "show debug lines, each step's output and the causes of errors");
        const [taken, used] = 'ofAll' in settings ? [ALL_SETTINGS, settings.ofAll] : [settings, settings];
        for (const setting of taken)
            command.addOption(settingOption(setting).hideHelp(!used.includes(setting)));
        return command.action(() => {
            const input = { run: command.args[0], args: command.args, options: command.opts() };
            onRequest({ ...flagsOf(command), run: (invocation) => handler(input, invocation) });
        });
    };
    program.commandsGroup('Replay a failure:');
    defineReplaying(define);
    program.commandsGroup('Fix a failure:');
    defineFixing(define, words.includes('--') ? words.slice(words.indexOf('--') + 1) : []);
    program.commandsGroup('Read a failure:');
    defineReading(define);
    program.commandsGroup('Other commands:').helpCommand(true);
    defineOthers(define);
    return program;
}
function acceptingRisks() {
    return new esm/* Option */.c$('-y, --yes', 'the same as --accept-risks').implies({ acceptRisks: true });
}
function defineReplaying(define) {
    define('replay', 'replay a failed run in the sandbox (the default)', ALL_SETTINGS, async ({ run }, invocation) => (await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(1260), __webpack_require__.e(8989), __webpack_require__.e(9800), __webpack_require__.e(2961), __webpack_require__.e(2088), __webpack_require__.e(100), __webpack_require__.e(7333), __webpack_require__.e(3714), __webpack_require__.e(7934), __webpack_require__.e(7381), __webpack_require__.e(1564), __webpack_require__.e(1156), __webpack_require__.e(8950), __webpack_require__.e(8905), __webpack_require__.e(3700), __webpack_require__.e(6654), __webpack_require__.e(1829), __webpack_require__.e(3639), __webpack_require__.e(4706), __webpack_require__.e(4228), __webpack_require__.e(9014)]).then(__webpack_require__.bind(__webpack_require__, 69014))).replayCommand(run, invocation))
        .argument('[run]', OR_LATEST)
        .addOption(acceptingRisks())
        .option('--no-sandbox', 'replay directly on this machine, as your user, after you confirm the plan');
    define('status', 'show the last result', ['repository', 'redact'], async (_, invocation) => (await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(1260), __webpack_require__.e(7333), __webpack_require__.e(3714), __webpack_require__.e(7381), __webpack_require__.e(4360), __webpack_require__.e(6171)]).then(__webpack_require__.bind(__webpack_require__, 46171))).statusCommand(invocation));
}
/** `afterDashes` are the words that follow `--`, which commander does not tell from the arguments before it. */
function defineFixing(define, afterDashes) {
    const local = (command) => command
        .argument('[run]', OR_LAST)
        .addOption(acceptingRisks())
        .option('--fresh', 'run the earlier steps again, instead of reusing what they set up');
    const workingTree = () => new esm/* Option */.c$('-w, --working-tree', 'start from your working tree, and not from the commit that CI tested');
    local(define('shell', 'open a shell just before the failing step', LOCAL_SETTINGS, async ({ run, options }, invocation) => (await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(1260), __webpack_require__.e(8989), __webpack_require__.e(9800), __webpack_require__.e(2961), __webpack_require__.e(2088), __webpack_require__.e(100), __webpack_require__.e(7333), __webpack_require__.e(3714), __webpack_require__.e(7934), __webpack_require__.e(7381), __webpack_require__.e(1564), __webpack_require__.e(1156), __webpack_require__.e(8950), __webpack_require__.e(8905), __webpack_require__.e(3700), __webpack_require__.e(6654), __webpack_require__.e(1829), __webpack_require__.e(1007), __webpack_require__.e(7828)]).then(__webpack_require__.bind(__webpack_require__, 77828))).shellCommand(run, options, invocation))).addOption(workingTree());
    local(define('exec', 'run one command just before the failing step', LOCAL_SETTINGS, async ({ args, options }, invocation) => {
        const [run, ...others] = args.slice(0, args.length - afterDashes.length);
        const words = others.length === 0 ? afterDashes : [];
        return (await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(1260), __webpack_require__.e(8989), __webpack_require__.e(9800), __webpack_require__.e(2961), __webpack_require__.e(2088), __webpack_require__.e(100), __webpack_require__.e(7333), __webpack_require__.e(3714), __webpack_require__.e(7934), __webpack_require__.e(7381), __webpack_require__.e(1564), __webpack_require__.e(1156), __webpack_require__.e(8950), __webpack_require__.e(8905), __webpack_require__.e(3700), __webpack_require__.e(6654), __webpack_require__.e(1829), __webpack_require__.e(1007), __webpack_require__.e(5168)]).then(__webpack_require__.bind(__webpack_require__, 15168))).execCommand({ run, words }, options, invocation);
    }))
        .argument('[command...]', 'a program and its arguments, or one word that is a shell script')
        .usage('[options] [run] -- <command>')
        .addOption(workingTree());
    local(define('rerun', 'see whether your working tree fixes the failure', LOCAL_SETTINGS, async ({ run, options }, invocation) => (await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(1260), __webpack_require__.e(8989), __webpack_require__.e(9800), __webpack_require__.e(2961), __webpack_require__.e(2088), __webpack_require__.e(100), __webpack_require__.e(7333), __webpack_require__.e(3714), __webpack_require__.e(7934), __webpack_require__.e(7381), __webpack_require__.e(1564), __webpack_require__.e(1156), __webpack_require__.e(8950), __webpack_require__.e(8905), __webpack_require__.e(3700), __webpack_require__.e(6654), __webpack_require__.e(1829), __webpack_require__.e(3639), __webpack_require__.e(4197)]).then(__webpack_require__.bind(__webpack_require__, 14197))).rerunCommand(run, options, invocation)))
        .option('-a, --all', 'rerun each distinct failure of the run')
        .option('-q, --quick', 'run only the tests that failed');
    define('apply', 'apply a verified fix, or your edits in a shell', RUN_SETTINGS, async ({ run, options }, invocation) => (await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(1260), __webpack_require__.e(7333), __webpack_require__.e(3714), __webpack_require__.e(7934), __webpack_require__.e(7381), __webpack_require__.e(1564), __webpack_require__.e(8905), __webpack_require__.e(4706), __webpack_require__.e(7061)]).then(__webpack_require__.bind(__webpack_require__, 82765))).applyCommand(run, options.yes === true, invocation))
        .argument('[run]', "a run that has refail's artifact, or that artifact's folder (default: the last patch made here)")
        .option('-y, --yes', 'apply it without asking');
}
function defineReading(define) {
    define('list', 'list recent failed runs', ['token', 'repository', 'redact'], async ({ options }, invocation) => (await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(1260), __webpack_require__.e(8280), __webpack_require__.e(3293), __webpack_require__.e(663), __webpack_require__.e(4119), __webpack_require__.e(7333), __webpack_require__.e(3714), __webpack_require__.e(7381), __webpack_require__.e(7464), __webpack_require__.e(4360), __webpack_require__.e(4482)]).then(__webpack_require__.bind(__webpack_require__, 73673))).listCommand(options, invocation))
        .option('-b, --branch <name>', 'only the runs of this branch')
        .option('-L, --limit <n>', 'the most runs to list', '20');
    define('explain', 'diagnose a failure from its log alone', RUN_SETTINGS, async ({ run: log }, invocation) => (await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(8989), __webpack_require__.e(2961), __webpack_require__.e(663), __webpack_require__.e(7333), __webpack_require__.e(3714), __webpack_require__.e(8950), __webpack_require__.e(6654), __webpack_require__.e(5265), __webpack_require__.e(5406)]).then(__webpack_require__.bind(__webpack_require__, 15406))).explainCommand(log, invocation)).argument('[log]', `a log file, a run's zip archive, - for standard input, or ${OR_LATEST}`);
    const planning = [...SOURCE_SETTINGS, 'allow-root', 'allow-docker-socket'];
    define('plan', 'show what a replay would run, and what blocks it', planning, async ({ run, options }, invocation) => (await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(1260), __webpack_require__.e(8989), __webpack_require__.e(9800), __webpack_require__.e(2961), __webpack_require__.e(663), __webpack_require__.e(7333), __webpack_require__.e(3714), __webpack_require__.e(7934), __webpack_require__.e(7381), __webpack_require__.e(1564), __webpack_require__.e(1156), __webpack_require__.e(8950), __webpack_require__.e(8905), __webpack_require__.e(5265), __webpack_require__.e(3771)]).then(__webpack_require__.bind(__webpack_require__, 306))).planCommand(run, options, invocation))
        .argument('[run]', OR_LATEST)
        .option('--workflow <file>', 'plan every job of a workflow file, instead of a run')
        .option('--log <file>', 'with --workflow: plan only the job that wrote this log');
    define('diff', 'compare this machine and working tree with the failed job', RUN_SETTINGS, async ({ run }, invocation) => (await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(1260), __webpack_require__.e(8989), __webpack_require__.e(9800), __webpack_require__.e(2961), __webpack_require__.e(7333), __webpack_require__.e(3714), __webpack_require__.e(7934), __webpack_require__.e(7381), __webpack_require__.e(1564), __webpack_require__.e(1156), __webpack_require__.e(8950), __webpack_require__.e(8905), __webpack_require__.e(1829), __webpack_require__.e(8670)]).then(__webpack_require__.bind(__webpack_require__, 78670))).diffCommand(run, invocation)).argument('[run]', OR_LAST);
    define('env', "list the job's variables, and whether this shell has them", RUN_SETTINGS, async ({ run }, invocation) => (await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(1260), __webpack_require__.e(8989), __webpack_require__.e(9800), __webpack_require__.e(2961), __webpack_require__.e(7333), __webpack_require__.e(3714), __webpack_require__.e(7934), __webpack_require__.e(7381), __webpack_require__.e(1564), __webpack_require__.e(1156), __webpack_require__.e(8950), __webpack_require__.e(8905), __webpack_require__.e(1829), __webpack_require__.e(6135)]).then(__webpack_require__.bind(__webpack_require__, 36135))).envCommand(run, invocation)).argument('[run]', OR_LAST);
    define('capture', 'save a run, to replay it later without GitHub', SOURCE_SETTINGS, async ({ args, options }, invocation) => {
        const [run = '', folder = ''] = args;
        const { captureCommand } = await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(1260), __webpack_require__.e(8989), __webpack_require__.e(9800), __webpack_require__.e(2961), __webpack_require__.e(7333), __webpack_require__.e(3714), __webpack_require__.e(7934), __webpack_require__.e(7381), __webpack_require__.e(1564), __webpack_require__.e(1156), __webpack_require__.e(8950), __webpack_require__.e(8905), __webpack_require__.e(8882)]).then(__webpack_require__.bind(__webpack_require__, 97681));
        return captureCommand(run, { folder, source: options.source !== false }, invocation);
    })
        .argument('<run>', help/* RUN */.oq)
        .argument('<folder>', 'a new folder to save it in')
        .option('--no-source', 'leave out the code, which a replay then takes from a clone or from GitHub');
}
function defineOthers(define) {
    define('doctor', 'check git, Docker, the token and the sandbox', { ofAll: ['token', 'repository', ...SANDBOX_SETTINGS] }, async (_, invocation) => (await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(1260), __webpack_require__.e(8280), __webpack_require__.e(3293), __webpack_require__.e(2088), __webpack_require__.e(663), __webpack_require__.e(4119), __webpack_require__.e(3839), __webpack_require__.e(9040), __webpack_require__.e(7333), __webpack_require__.e(3714), __webpack_require__.e(7934), __webpack_require__.e(7381), __webpack_require__.e(7464), __webpack_require__.e(2212)]).then(__webpack_require__.bind(__webpack_require__, 65229))).doctorCommand(invocation));
    define('clean', "remove refail's results, containers, volumes and images", [], async (_, invocation) => (await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(3839), __webpack_require__.e(9040), __webpack_require__.e(3737), __webpack_require__.e(7333), __webpack_require__.e(3714), __webpack_require__.e(9809), __webpack_require__.e(9328)]).then(__webpack_require__.bind(__webpack_require__, 79328))).cleanCommand(invocation));
    define('redact', 'copy standard input to output, with secrets hidden', ['redact'], async (_, invocation) => (await __webpack_require__.e(/* import() */ 2268).then(__webpack_require__.bind(__webpack_require__, 32268))).redactCommand(invocation));
}

;// CONCATENATED MODULE: ./src/cli/main.ts






const FLAGS_OF_THE_PROGRAM = ['-h', '--help', '-V', '--version'];
async function runCli(installation) {
    const request = parse(process.argv.slice(2), installation.version);
    if (!request) {
        process.stdout.on('error', ignoreClosedPipe);
        return;
    }
    const { execute } = await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(7333), __webpack_require__.e(3714), __webpack_require__.e(7934), __webpack_require__.e(513)]).then(__webpack_require__.bind(__webpack_require__, 43195));
    process.exitCode = await execute(request, installation.guestFolder);
}
/** A reader such as `head` may stop before the help ends. */
function ignoreClosedPipe(error) {
    if (!(0,error_codes/* hasErrorCode */.U)(error, 'EPIPE'))
        throw error;
}
/**
 * Returns undefined after showing help or the version. A usage error quotes the user's input, so it becomes a request
 * that reports the error through the sanitizer.
 */
function parse(words, version) {
    let request;
    const program = createProgram(version, words, (made) => (request = made));
    const commands = ['help', ...program.commands.map((command) => command.name())];
    try {
        program.parse(withCommand(words, commands), { from: 'user' });
        return request;
    }
    catch (error) {
        if (!(error instanceof esm/* CommanderError */.b7))
            throw error;
        if (error.exitCode === 0)
            return undefined;
        const mistake = new errors/* RefailError */.oC('input', describeMistake(error, words));
        const flags = { json: words.includes('--json'), verbose: false, sandbox: true, setting: () => undefined };
        return { ...flags, run: () => Promise.reject(mistake) };
    }
}
function describeMistake({ code, message }, words) {
    const problem = code === 'commander.help' ? 'unknown command' : message.replace(/^error: /, '');
    // The unknown flag is probably the command's own, so a flag of refail's that resembles it would mislead.
    const lacksDashes = words[0] === 'exec' && code === 'commander.unknownOption' && !words.includes('--');
    return lacksDashes ? `${problem.split('\n')[0]}\n${help/* COMMAND_AFTER_DASHES */.cz}` : `${problem}\nSee refail --help.`;
}
/** Makes `replay` the default command. A plain word that is not a folder is left as it is: it is probably a typo. */
function withCommand(words, commands) {
    const [first = ''] = words;
    const isMistyped = /^[a-z]+$/.test(first) && !(0,external_node_fs_.existsSync)(first);
    return commands.includes(first) || FLAGS_OF_THE_PROGRAM.includes(first) || isMistyped ? words : ['replay', ...words];
}


/***/ }),

/***/ 88008:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ errorCodeOf),
/* harmony export */   U: () => (/* binding */ hasErrorCode)
/* harmony export */ });
/** The code of a system error, such as `ENOENT`. */
function errorCodeOf(error) {
    return typeof error === 'object' && error !== null && 'code' in error ? error.code : undefined;
}
/** Whether `error` is a system error with one of these codes. */
function hasErrorCode(error, ...codes) {
    return codes.some((code) => code === errorCodeOf(error));
}


/***/ }),

/***/ 87206:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: () => (/* binding */ RootUnavailableError),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   lq: () => (/* binding */ optional),
/* harmony export */   oC: () => (/* binding */ RefailError),
/* harmony export */   qr: () => (/* binding */ isRefailError)
/* harmony export */ });
/** An expected failure. Its message names the cause and the way forward, and is shown without a stack. */
class RefailError extends Error {
    kind;
    name = 'RefailError';
    constructor(kind, message, options) {
        super(message, options);
        this.kind = kind;
    }
}
function isRefailError(error, ...kinds) {
    return error instanceof RefailError && (kinds.length === 0 || kinds.includes(error.kind));
}
function messageOf(error) {
    const hasMessage = typeof error === 'object' && error !== null && 'message' in error;
    return String(hasMessage ? error.message : error);
}
/**
 * For work that the report can do without: an expected failure goes to `onError`, which must report it somewhere.
 * Internal faults and interruptions still end the run.
 */
async function optional(work, onError) {
    try {
        return await work;
    }
    catch (error) {
        if (!isRefailError(error) || error.kind === 'interrupted')
            throw error;
        onError(error);
        return undefined;
    }
}
/** The machine cannot give a sandbox root. A weaker sandbox is never opened in its place. */
class RootUnavailableError extends RefailError {
    constructor(reason) {
        super('setup', `allow-root cannot work here: ${reason}. Leave it out to use the ordinary sandbox.`);
    }
}


/***/ }),

/***/ 16514:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ SETTINGS_HELP)
/* harmony export */ });
/** The source of `--help`, `action.yml` and the settings page. Each name is both an input and a flag. */
const SETTINGS_HELP = {
    token: {
        group: 'Which failure',
        value: 'token',
        description: "Reads the run and writes the check. The action uses the job's own; the CLI reads `GITHUB_TOKEN`.",
    },
    'run-id': {
        group: 'Which failure',
        value: 'run',
        description: "A run's id, or a run's or job's URL. The action's default is the run of the triggering event.",
    },
    repository: {
        group: 'Which failure',
        value: 'owner/name',
        description: 'The repository of a run that is given by its id. The default is the current one.',
    },
    attempt: { group: 'Which failure', value: 'n', description: "The run's attempt. The default is the latest." },
    job: {
        group: 'Which failure',
        value: 'name',
        description: "One job's name or id. A matrix job's name covers its legs. The default is every failed job.",
    },
    image: {
        group: 'Replays',
        value: 'name',
        description: "A container image to replay on, instead of this machine's own toolchains.",
    },
    attempts: {
        group: 'Replays',
        value: 'n',
        description: 'How many times to replay the failing commit. The default is 3, or 1 for compile, lint and type errors.',
    },
    experiments: {
        group: 'Replays',
        value: 'list',
        default: 'auto',
        description: '`auto`, `none`, or some of `repeat`, `base`, `bisect`, `lines`, `drift`, `factors`, `changes`, `backtrace`, `narrow`, `values`, `fix` and `instructions`. `auto` runs them all. `lines` searches the change for the guilty lines.',
    },
    'time-budget': {
        group: 'Replays',
        value: 'duration',
        default: '10m',
        description: "The time limit for all experiments together. Each failure's first replay is not counted.",
    },
    'max-replays': {
        group: 'Replays',
        value: 'n',
        default: '5',
        description: 'The maximum number of distinct failures to replay. The others are diagnosed from their logs.',
    },
    'fix-command': {
        group: 'Replays',
        value: 'command',
        description: 'A command that tries to fix the failure in the sandbox. Its patch is shown if the step then passes.',
    },
    'allow-hosts': {
        group: 'Permissions',
        value: 'hosts',
        description: 'More hosts that a replay may reach: `name`, `*.name` or `address:port`, separated by commas or newlines.',
    },
    offline: { group: 'Permissions', default: 'false', description: 'Blocks all network access from a replay.' },
    credentials: {
        group: 'Permissions',
        value: 'binding',
        description: 'Secrets that the proxy adds to requests, one per line: `VARIABLE https://host/path/ [METHODS]`.',
    },
    'credentials-for-forks': {
        group: 'Permissions',
        default: 'false',
        description: "Lets a fork's code use `credentials` too.",
    },
    'token-repositories': {
        group: 'Permissions',
        value: 'list',
        description: 'Other repositories, such as private submodules, to fetch with the token. The replay can read them.',
    },
    'accept-risks': {
        group: 'Permissions',
        default: 'false',
        description: 'Replays a job even if its scripts have risky commands that need confirmation.',
    },
    'allow-root': {
        group: 'Permissions',
        default: 'false',
        description: "Gives the steps root and a Docker daemon, both inside the sandbox. A fork's code never gets them.",
    },
    'allow-docker-socket': {
        group: 'Permissions',
        default: 'false',
        description: 'Gives the replay the Docker socket, and so control of the machine. Prefer `allow-root`.',
    },
    redact: { group: 'Permissions', value: 'value', description: 'More values to hide in all output, one per line.' },
    memory: {
        group: 'Limits',
        value: 'size',
        description: "The memory limit of a replay, such as `4g`. The default is the machine's, less a reserve.",
    },
    cpus: { group: 'Limits', value: 'n', description: "The CPU limit of a replay. The default is all of the machine's." },
    processes: {
        group: 'Limits',
        value: 'n',
        default: '4096',
        description: 'The limit on processes and threads in a replay.',
    },
    disk: {
        group: 'Limits',
        value: 'size',
        description: 'The disk limit for workspace, home and temporary files together. The default is the free space, less a reserve.',
    },
    'max-output': {
        group: 'Limits',
        value: 'size',
        default: '256m',
        description: 'The limit on the output of one step.',
    },
    timeout: {
        group: 'Limits',
        value: 'duration',
        description: "The time limit of a failure's first replay. The default is twice the job's duration, and at least `10m`.",
    },
    check: {
        group: 'Publishing',
        description: 'Creates a check run with annotations. On by default in the action, off in the CLI.',
    },
    'check-name': {
        group: 'Publishing',
        value: 'name',
        default: 'refail',
        description: "The start of the check run's name.",
    },
    'check-conclusion': {
        group: 'Publishing',
        value: 'conclusion',
        default: 'neutral',
        description: "The check run's conclusion: `neutral`, `failure` or `success`.",
    },
    'max-annotations': {
        group: 'Publishing',
        value: 'n',
        default: '100',
        description: 'The maximum number of annotations to post.',
    },
    comment: {
        group: 'Publishing',
        default: 'false',
        description: 'Keeps one comment on the pull request up to date. Needs `pull-requests: write`.',
    },
    suggest: {
        group: 'Publishing',
        default: 'false',
        description: "Posts a verified fix that lies within the pull request's diff as review suggestions. Needs `pull-requests: write`.",
    },
    'report-dir': {
        group: 'Publishing',
        value: 'folder',
        description: "Where to write `report.json` and its files. The action's default is a folder in `RUNNER_TEMP`.",
    },
};


/***/ })

};
