/** @import { State } from "../../state/state.js" */
import { sayOf } from "../../state/selectors.js";
import { ACTIVITIES, CoachMenu, send } from "../coach/frame.jsx";
import { Invitation } from "../live.jsx";
import { GameMenu } from "./game-menu.jsx";
import { Games } from "./games.jsx";
import { Help } from "./help.jsx";
import { Keep } from "./keep.jsx";
import { Menu } from "./menu.jsx";
import { NewGame } from "./new-game.jsx";
import { QuestionDialog } from "./question.jsx";
import { Records } from "./records.jsx";
import { Settings } from "./settings.jsx";
import { Link, Save, Share } from "./sharing.jsx";
import { TitleScreen } from "./title-screen.jsx";

/** @type {Record<string, import("preact").ComponentType<any>>} By the name that `state.dialog` gives. */
const DIALOGS = {
  "coach-menu": CoachMenu,
  game: GameMenu,
  games: Games,
  help: Help,
  invitation: Invitation,
  keep: Keep,
  link: Link,
  menu: Menu,
  "new-game": NewGame,
  records: Records,
  save: Save,
  settings: Settings,
  share: Share,
  title: TitleScreen,
  ...Object.assign({}, ...Object.values(ACTIVITIES).map(({ dialogs }) => dialogs)),
};

/** @param {{state: State}} props */
export function Dialogs({ state }) {
  const { dialog, question } = state;
  const Dialog = dialog && DIALOGS[dialog.name];
  return (
    <>
      {Dialog && <Dialog {...dialog} state={state} say={sayOf(state)} send={send} />}
      {question && <QuestionDialog {...question} />}
    </>
  );
}
