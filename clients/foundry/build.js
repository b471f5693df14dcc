// Makes the module's folder and its zip, in build/ or in the folder given.
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";
import { zipSync } from "fflate";

const here = fileURLToPath(new URL(".", import.meta.url));
const folder = resolve(process.argv[2] ?? join(here, "build"), "escarmouche");

cpSync(join(here, "static"), folder, { recursive: true });
cpSync(join(here, "../../LICENSE"), join(folder, "LICENSE"));
buildSync({
  absWorkingDir: here,
  entryPoints: ["src/main.ts"],
  outfile: join(folder, "main.js"),
  bundle: true,
  format: "esm",
  target: "es2022",
});

const files = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
const entries = files.map((name) => [name.replaceAll(sep, "/"), readFileSync(join(folder, name))]);
writeFileSync(`${folder}.zip`, zipSync(Object.fromEntries(entries)));
console.log(`Made ${folder} and ${folder}.zip`);
