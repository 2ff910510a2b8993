// Usage: extraction.mjs FOLDER FUNCTION... Prints each call of those functions in the folder's modules, as JSON.
import { createRequire } from "node:module";
import { relative, sep } from "node:path";

/** @import TypeScript from "../../web/node_modules/typescript" */
/** @type {typeof TypeScript} */
const ts = createRequire(new URL("../../web/package.json", import.meta.url))("typescript");
const [folder, ...functions] = process.argv.slice(2);

/** @type {(node: TypeScript.Node) => string | null} The value of a string literal, or of several joined by +. */
function literal(node) {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (!ts.isBinaryExpression(node) || node.operatorToken.kind !== ts.SyntaxKind.PlusToken) return null;
  const [left, right] = [literal(node.left), literal(node.right)];
  return left === null || right === null ? null : left + right;
}

/** @type {[file: string, name: string, literals: (string | null)[], code: string][]} */
const calls = [];
for (const path of ts.sys.readDirectory(folder, [".js", ".jsx"])) {
  const file = relative(folder, path).replaceAll(sep, "/");
  const source = ts.createSourceFile(path, ts.sys.readFile(path) ?? "", ts.ScriptTarget.Latest);
  /** @param {TypeScript.Node} node */
  const visit = (node) => {
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression) && functions.includes(node.expression.text)) {
      calls.push([file, node.expression.text, node.arguments.map(literal), node.getText(source)]);
    }
    ts.forEachChild(node, visit);
  };
  visit(source);
}
console.log(JSON.stringify(calls));
