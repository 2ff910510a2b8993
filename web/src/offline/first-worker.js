/** The service worker that this page came from, if any. It has the runtime too. */
export const firstWorker = controller();

function controller() {
  try {
    return navigator.serviceWorker.controller;
  } catch {
    return null;
  }
}
