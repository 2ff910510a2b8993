// Usage: css_support.mjs FILE '{"chrome": "112"}'.
// Prints, as JSON, the features of a stylesheet that those browsers lack, by MDN's compatibility data.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** @import * as Css from "../../web/node_modules/@types/css-tree" */
const load = createRequire(new URL("../../web/package.json", import.meta.url));
/** @type {typeof Css} */
const css = load("css-tree");
const data = load("@mdn/browser-compat-data").css;

/**
 * @typedef {{version_added: string | false, version_removed?: string, prefix?: string, alternative_name?: string,
 *   flags?: unknown}} Support
 */

/** On a phone, each browser has the same version numbers. @type {Record<string, string>} */
const ON_PHONES = { chrome: "chrome_android", firefox: "firefox_android", safari: "safari_ios" };
/** The units that the data lists as a group. @type {[RegExp, string][]} */
const UNIT_GROUPS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];
/** Where the data lists functions. The first that has a name is meant. */
const FUNCTION_GROUPS = [
  "types",
  ...["color", "gradient", "image", "basic-shape", "transform-function", "filter-function", "easing-function"].map(
    (group) => `types.${group}`,
  ),
];

/** @type {(feature: string) => Record<string, Support | Support[]> | undefined} A feature is a path in the data. */
const supportOf = (feature) => feature.split(".").reduce((entry, key) => entry?.[key], data)?.__compat?.support;

/**
 * Names the features that one node may stand for. Those that the data does not list are passed over later.
 * @param {Css.CssNode} node
 * @param {Css.WalkContext} within
 * @returns {string[]}
 */
function featuresOf(node, within) {
  // The data lists the keywords of a shorthand such as place-content under align-content.
  const property = `properties.${within.declaration?.property.replace(/^place-/, "align-")}`;
  switch (node.type) {
    case "Atrule":
      return [`at-rules.${node.name}`];
    case "Feature":
      return [`at-rules.${node.kind}.${node.name.replace(/^(min|max)-/, "")}`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      // A prefixed selector is meant for one browser alone.
      return node.name.startsWith("-") ? [] : [`selectors.${node.name}`];
    case "NestingSelector":
      return ["selectors.nesting"];
    case "Declaration":
      return node.property.startsWith("-") ? [] : [`properties.${node.property}`];
    case "Function": {
      const name = node.name === "linear" ? "linear-function" : node.name;
      const type = FUNCTION_GROUPS.map((group) => `${group}.${name}`).find(supportOf);
      return [type ?? `${property}.${name}`];
    }
    case "Identifier":
      if (within.function) return node.name === "from" ? [`types.color.${within.function.name}.relative_syntax`] : [];
      return [property, "types.global_keywords", "types.color.system-color"].map(
        (group) => `${group}.${node.name.toLowerCase()}`,
      );
    case "Dimension":
      return [`types.length.${UNIT_GROUPS.find(([units]) => units.test(node.unit))?.[1] ?? node.unit}`];
    default:
      return [];
  }
}

/** @type {(version: string | false | undefined, oldest: string) => boolean} */
function isBy(version, oldest) {
  return Boolean(version) && String(version).replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;
}

/**
 * @param {Support | Support[]} support
 * @param {string} oldest
 * @param {(prefix: string) => boolean} isAlsoPrefixed
 */
function isSupported(support, oldest, isAlsoPrefixed) {
  return [support]
    .flat()
    .filter(({ flags, alternative_name, prefix }) => !flags && !alternative_name && (!prefix || isAlsoPrefixed(prefix)))
    .some(({ version_added, version_removed }) => isBy(version_added, oldest) && !isBy(version_removed, oldest));
}

const [file, versions] = process.argv.slice(2);
/** @type {[browser: string, oldest: string][]} */
const browsers = Object.entries(JSON.parse(versions));
/** @type {[feature: string, code: string, lacking: string[]][]} */
const uses = [];
css.walk(css.parse(readFileSync(file, "utf8"), { parseCustomProperty: true }), function (node) {
  const declaration = node.type === "Declaration" ? node : this.declaration;
  /** @param {string} prefix */
  const isAlsoPrefixed = (prefix) =>
    !!this.block?.children.some(
      (each) => each.type === "Declaration" && each.property === prefix + declaration?.property,
    );
  for (const feature of featuresOf(node, this)) {
    const support = supportOf(feature);
    if (!support) continue;
    const lacking = browsers.filter(([name, oldest]) =>
      [name, ON_PHONES[name]].some((browser) => !isSupported(support[browser], oldest, isAlsoPrefixed)),
    );
    const code = declaration ?? this.selector ?? this.atrulePrelude;
    if (lacking.length > 0) uses.push([feature, code ? css.generate(code) : feature, lacking.map(([name]) => name)]);
  }
});
console.log(JSON.stringify(uses));
