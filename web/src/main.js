import { App } from "./app/app.js";
import { followCoachLinks } from "./app/coach.js";
import { connectControls } from "./app/controls.js";
import { acceptDrops } from "./app/drops.js";
import { followLinks } from "./app/links.js";
import { obeyPortal } from "./app/portal-commands.js";
import { offerWayBack } from "./app/practice.js";
import { listenToTyping } from "./app/typing.js";

const app = new App();
connectControls(app);
listenToTyping(app);
obeyPortal(app);
app.start();
offerWayBack(app);
followLinks(app);
followCoachLinks(app);
acceptDrops(app);
app.theme.welcome(app);
