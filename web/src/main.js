import { App } from "./app/app.js";
import { connectControls } from "./app/controls.js";

const app = new App();
connectControls(app);
app.start();
