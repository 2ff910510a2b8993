/** @import { Progress } from "../../../game/progress.js" */
/** @import { Variant } from "../../../game/types.js" */
import { tr } from "../../../language.js";
import { Medal } from "../../badge.jsx";
import { Button } from "../../button.jsx";
import { Icon } from "../../icon.jsx";

/** @param {{progress: Progress, variant: Variant}} props */
export function Learning({ progress: { puzzles, streak, longestStreak, lessons: all }, variant }) {
  const lessons = all.filter((lesson) => lesson.variant === variant.id);
  const count = lessons.filter(({ isDone }) => isDone).length;
  /** @type {[picture: string, name: string, value: number | string][]} */
  const figures = [
    ["hard-puzzle", tr("Puzzle rating"), puzzles[variant.id].rating ?? "–"],
    ["ten-puzzles", tr("Solved at the first try"), puzzles[variant.id].solved],
    ["week", tr("Daily streak"), streak],
    ["first-win", tr("Longest streak"), longestStreak],
  ];
  return (
    <>
      <section>
        <header>
          <h3>{tr("Puzzles")}</h3>
          <Button class="primary" action={["openCoach", { activity: "puzzles" }]} label={tr("Solve a puzzle")} />
        </header>
        <ul id="puzzle-figures">
          {figures.map(([picture, name, value]) => (
            <li key={picture}>
              <Medal id={picture} />
              <p>
                <span class="figure">{value}</span> {name}
              </p>
            </li>
          ))}
        </ul>
      </section>
      <section>
        <header>
          <h3>{tr("Lessons")}</h3>
          <p class="quiet">{tr("Finished: {count} of {total}", { count, total: lessons.length })}</p>
        </header>
        <ul id="lesson-records">
          {lessons.map(({ id, title, isDone }) => (
            <li key={id} data-done={isDone || undefined}>
              <Button action={["openCoach", { activity: "lessons", address: { lesson: id } }]}>
                <Icon name={isDone ? "tick" : "lessons"} />
                {title} {isDone && <span class="spoken">{tr("Finished")}</span>}
              </Button>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
