/** @param {import("../app/app.js").App} _app */
export function showRecords(_app) {}
