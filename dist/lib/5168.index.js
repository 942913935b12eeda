export const id = 5168;
export const ids = [5168];
export const modules = {

/***/ 15168:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   execCommand: () => (/* binding */ execCommand)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _shell_quote_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61250);
/* harmony import */ var _exit_codes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28551);
/* harmony import */ var _help_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87911);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95230);
/* harmony import */ var _local_with_session_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21007);






/** `words` are those after `--`. One word is a shell script, and several are a program and its arguments. */
async function execCommand({ run, words }, options, invocation) {
    if (words.length === 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', _help_js__WEBPACK_IMPORTED_MODULE_2__/* .COMMAND_AFTER_DASHES */ .cz);
    const script = words.length === 1 ? words.join() : words.map(_shell_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .h).join(' ');
    const result = await (0,_local_with_session_js__WEBPACK_IMPORTED_MODULE_4__/* .withSession */ .fQ)(run, options, invocation, (session) => execute(script, session, invocation));
    if (typeof result === 'number')
        return result;
    (0,_invocation_js__WEBPACK_IMPORTED_MODULE_3__/* .showJson */ .qN)({ schemaVersion: 1, ...result }, invocation);
    (0,_invocation_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv)(`The command did not run. ${result.reason}`, invocation);
    return (0,_exit_codes_js__WEBPACK_IMPORTED_MODULE_1__/* .exitCodeOfLocalResult */ .PF)(result);
}
async function execute(script, session, invocation) {
    const { json, sanitizer, terminal } = invocation;
    const { reachedStep, step, earlierSteps } = session;
    const notes = [...(0,_local_with_session_js__WEBPACK_IMPORTED_MODULE_4__/* .notesOn */ .vE)(session), ...(reachedStep ? [] : [`The job did not get as far as "${step}".`])];
    if (notes.length > 0)
        (0,_invocation_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv)(notes.join('\n'), invocation);
    const stream = sanitizer.stream();
    let output = '';
    const print = (text) => void (json ? (output += text) : terminal.pass(text));
    const started = Date.now();
    const { exitCode, obstacles } = await session.run(script, (text) => print(stream.write(text)));
    print(stream.end());
    if (obstacles.length > 0)
        (0,_invocation_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv)(obstacles.map(_local_with_session_js__WEBPACK_IMPORTED_MODULE_4__/* .warningOf */ .aj).join('\n'), invocation);
    const result = { exitCode, output, reachedStep, obstacles: [...earlierSteps.obstacles, ...obstacles] };
    (0,_invocation_js__WEBPACK_IMPORTED_MODULE_3__/* .showJson */ .qN)({ schemaVersion: 1, ...result, seconds: (Date.now() - started) / 1000 }, invocation);
    return exitCode;
}


/***/ })

};
