export const id = 8008;
export const ids = [8008];
export const modules = {

/***/ 88008:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ hasErrorCode)
/* harmony export */ });
/** Whether `error` is a system error with one of these codes, such as `ENOENT`. */
function hasErrorCode(error, ...codes) {
    return typeof error === 'object' && error !== null && 'code' in error && codes.some((code) => code === error.code);
}


/***/ })

};
