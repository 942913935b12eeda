export const id = 2268;
export const ids = [2268];
export const modules = {

/***/ 32268:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   redactCommand: () => (/* binding */ redactCommand)
/* harmony export */ });
async function redactCommand({ sanitizer, terminal }) {
    const stream = sanitizer.stream();
    for await (const chunk of process.stdin.setEncoding('utf8'))
        await terminal.pass(stream.write(String(chunk)));
    await terminal.pass(stream.end());
    return 0;
}


/***/ })

};
