/** Parses Olive's files for the core. The limits are explained in src/read/yaml.hpp. */

import { FAILSAFE_SCHEMA, load, Type, YAMLException } from "js-yaml";

/** Python writes tags such as !!python/unicode. As in the command, every tag is passed over. */
const schema = FAILSAFE_SCHEMA.extend(
  (["scalar", "sequence", "mapping"] as const).map((kind) => new Type("", { kind, multi: true })),
);

/** Gives JSON in which every scalar is a string: `{document}` or `{error, line}`. */
export function parseYaml(text: string, deepest: number, most: number, each: number): string {
  let bytes = 0;
  function copyOf(node: unknown, depth: number): unknown {
    bytes += each + (typeof node === "string" ? node.length : 0);
    if (bytes > most || depth > deepest) throw new YAMLException("it has too many values");
    if (typeof node === "string") return /^(~|null)$/.test(node) ? null : node;
    if (typeof node !== "object" || node === null) return null;
    const copies = Object.entries(node).map(
      ([key, item]) => [key, copyOf(item, depth + 1)] as const,
    );
    return Array.isArray(node) ? copies.map(([, copy]) => copy) : Object.fromEntries(copies);
  }
  try {
    return JSON.stringify({ document: copyOf(load(text, { schema }), 0) });
  } catch (error) {
    if (!(error instanceof YAMLException))
      return JSON.stringify({ error: "it is nested too deeply", line: 1 });
    return JSON.stringify({ error: error.reason, line: (error.mark?.line ?? 0) + 1 });
  }
}
