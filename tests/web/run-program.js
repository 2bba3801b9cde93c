// node run-program.js BUILD_FOLDER ARGUMENT...: runs a subcommand on the very WebAssembly that the page holds.
import { fstatSync, readFileSync, readSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { compileFunction } from "node:vm";

const [folder, ...words] = process.argv.slice(2);
const runtime = `${readFileSync(`${folder}/bin/hexscope.js`, "utf8")}; return createHexscope;`;
const create = compileFunction(runtime, ["require", "__dirname", "__filename"])(
    createRequire(import.meta.url),
    "",
    "",
);
const printed = [[], []];
const byte = new Uint8Array(1);
const program = await create({
    wasmBinary: readFileSync(`${folder}/page.wasm`),
    stdin: () => (readSync(0, byte) === 1 ? byte[0] : null),
    stdout: (code) => printed[0].push(code),
    stderr: (code) => printed[1].push(code),
});
const tops = [process.cwd(), ...words].map((path) => /^\/(?!dev\/)[^/]+/.exec(path)?.[0]);
for (const top of new Set(tops.filter(Boolean))) {
    program.FS.mkdirTree(top);
    program.FS.mount(program.FS.filesystems.NODEFS, { root: top }, top);
}
// As on the system, this names the file that the input comes from.
if (fstatSync(0).isFile()) {
    program.FS.unlink("/dev/stdin");
    program.FS.symlink(realpathSync("/dev/stdin"), "/dev/stdin");
}
program.FS.ignorePermissions = true; // The system checks them.
program.FS.chdir(process.cwd());
process.exitCode = program.callMain(words);
writeFileSync(1, Uint8Array.from(printed[0]));
writeFileSync(2, Uint8Array.from(printed[1]));
