// These tests need Chromium, so `npm test` leaves them out.
import base from "../../ava.config.js";

export default { ...base, files: ["test/browser/*.browser.ts"] };
