// Builds dist/: the SDK as an ES module and as CommonJS, each with its types.

import { writeFileSync } from "node:fs";
import { generateDtsBundle } from "dts-bundle-generator";
import { buildSync } from "esbuild";

const ENTRY = "src/index.ts";
const output = { noBanner: true, exportReferencedTypes: false };
const [declarations] = generateDtsBundle([{ filePath: ENTRY, output }]);
// Vue's `ref` has the type of an object's public members, which `#private` would not accept.
const types = declarations.replaceAll(/^\s*#private;\n/gm, "");

for (const [format, prefix] of Object.entries({ esm: "", cjs: "c" })) {
  buildSync({
    entryPoints: [ENTRY],
    outfile: `dist/index.${prefix}js`,
    format,
    bundle: true,
    target: "es2022",
    banner: { js: "// meyer-sdk, compiled from sdk/js/src. Do not edit." },
  });
  writeFileSync(`dist/index.d.${prefix}ts`, types);
}
