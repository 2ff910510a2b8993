/** The second script: dialogs, the end card, help and the coach. It is fetched once the board is there. */

// That has run already. Importing it tells the bundler that none of its code belongs here.
import "./main.js";

import * as coach from "./state/effects/coach.js";
import * as offline from "./state/effects/offline.js";
import * as progress from "./state/effects/progress.js";
import * as transfer from "./state/effects/transfer.js";
import * as turningPoint from "./state/effects/turning-point.js";
import { addEffects, dispatch } from "./state/store.js";
import { ACTIVITIES, CoachHead, CoachPanel, CoachTools } from "./views/coach/frame.jsx";
import { Dialogs } from "./views/dialogs/dialogs.jsx";
import { EndCard } from "./views/end-card.jsx";
import { PORTRAITS } from "./views/faces.js";
import { ICONS } from "./views/icon.jsx";
import { LATER_PORTRAITS } from "./views/later-faces.js";
import { LATER_ICONS } from "./views/later-icons.js";

const laterViews = { CoachHead, CoachPanel, CoachTools, Dialogs, EndCard };
/** @typedef {Record<"CoachHead" | "CoachPanel" | "CoachTools" | "Dialogs" | "EndCard", import("preact").ComponentType<any>>} LaterViews */

const sheet = new CSSStyleSheet();
// @ts-expect-error: the build defines it.
// biome-ignore lint/correctness/noUndeclaredVariables: the build defines it
sheet.replaceSync(LATER_STYLE);
document.adoptedStyleSheets = [sheet];

Object.assign(ICONS, LATER_ICONS, ...Object.values(ACTIVITIES).map(({ icons }) => icons));
Object.assign(PORTRAITS, LATER_PORTRAITS);
addEffects([...coach.effects, ...transfer.effects, ...progress.effects, ...turningPoint.effects, ...offline.effects]);
dispatch("updateFacts", { laterViews });
