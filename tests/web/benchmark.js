// node benchmark.js DESKTOP_PROGRAM: the page's frames against the desktop's, by turns on one display.
import { execFileSync } from "node:child_process";
import { launch, profile, project, scratchFolder, Visitor } from "./visitor.js";

const frames = 30;
const target = 1.5;
const endings = [];
const run = { after: (ending) => endings.push(ending) };
const desktop = (...words) => execFileSync(process.argv[2], words, { stdio: ["ignore", "pipe", "ignore"] });

const folder = scratchFolder(run);
desktop("export", "--shape", "ball", "--extent", "50", "-o", `${folder}/ball.hexmap`);
const browser = await launch();
const context = await profile(run, browser);
const starts = [];
for (const [name, file] of [
    ["A world with symbols and links", `${project}docs/examples/realm.hexmap`],
    ["A large ball, in 2D and 3D", `${folder}/ball.hexmap`],
]) {
    const visitor = await Visitor.arrive(context);
    starts.push(await visitor.page.evaluate(() => performance.getEntriesByName("first frame")[0].startTime));
    await visitor.open(file);
    await visitor.sees(/\.hexmap/);
    const best = { page: Infinity, desktop: Infinity };
    for (let round = 0; round < 3; round += 1) {
        const times = await visitor.page.evaluate((count) => hexscope.program.timeFrames(count), frames);
        await visitor.settle();
        best.page = Math.min(best.page, times[frames / 2]);
        best.desktop = Math.min(
            best.desktop,
            Number(desktop(file, "--size", "1280x720", "--frame-times", frames)),
        );
    }
    const ratio = best.page / best.desktop;
    const verdict = ratio <= target ? "" : "  MISSED";
    console.log(
        `${name}: ${ratio.toFixed(2)}x the desktop's frame (${best.page.toFixed(0)} ms); target ${target}x${verdict}`,
    );
    process.exitCode ||= Number(ratio > target);
    await visitor.page.close();
}
console.log(
    `First frame, from the disk: ${starts.map((time) => (time / 1000).toFixed(1)).join(" s, and again ")} s`,
);
for (const ending of endings) {
    await ending();
}
await browser.close();
