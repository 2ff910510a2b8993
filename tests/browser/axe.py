"""axe-core, which finds faults of accessibility in a page."""

from tools.build.node import MODULES

WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
EVERY_RULE = {"type": "tag", "values": [*WCAG_AA, "best-practice"]}
COLOUR_RULES = {"type": "rule", "values": ["color-contrast", "link-in-text-block"]}
RUN_AXE = """async (runOnly) => {
  // Text that is still fading in would fail on its contrast.
  for (const each of document.getAnimations()) if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
  const { violations } = await axe.run(document.querySelector("dialog:modal") ?? document, {
    runOnly, resultTypes: ["violations"], preload: false,
  });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""


def add_axe(page):
    page.evaluate((MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))


def faults(page):
    add_axe(page)
    return page.evaluate(RUN_AXE, EVERY_RULE)
