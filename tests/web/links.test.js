import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { launch, pageAddress, profile, project, scratchFolder, served, Visitor } from "./visitor.js";

const browser = await launch();
after(() => browser.close());

const markup = "</script><script>window.ran=1</script><!-- <img src=x> $& %s";
const lesson = `hexscope lesson 2\ntitle: ${markup}\n\n[step]\ntitle: First\ntext: ${markup}\n`;

function lessonFile(text) {
    return { name: "mine.hexlesson", mimeType: "text/plain", buffer: Buffer.from(text) };
}

async function assertShowsMarkup(visitor) {
    await visitor.sees(/First/);
    assert.ok((await visitor.text()).includes(markup));
    assert.equal(await visitor.page.evaluate(() => window.ran), undefined);
}

test("a link brings a map and its view to someone else", async (t) => {
    const sender = await Visitor.arrive(await profile(t, browser), await served(t));
    await sender.paint();
    await sender.command("odd-q");
    await sender.click("Mode: Geometry");
    await sender.click("2D view", 0.6, 0.3);
    await sender.page.mouse.wheel(0, -200);
    await sender.command("Copy link");
    const receiver = await Visitor.arrive(await profile(t, browser), await sender.clipboard());
    const readouts = [];
    for (const visitor of [sender, receiver]) {
        await visitor.page.mouse.move(...Object.values(await visitor.placeOf("2D view", 0.3, 0.7)));
        readouts.push(/Hovered.*In the picked cell\n.*?\n.*?\n/s.exec(await visitor.text())[0]);
    }
    assert.equal(readouts[1], readouts[0]);
    await receiver.sees(/Sample island {2}· {2}odd-q/);
});

test("a lesson's text stays text in a link and in the students' page", async (t) => {
    const teacher = await Visitor.arrive(await profile(t, browser));
    await teacher.open(lessonFile(lesson));
    await teacher.sees(/First/);
    await teacher.command("Copy link");
    await teacher.sees(/works only on this computer/);
    await assertShowsMarkup(await Visitor.arrive(await profile(t, browser), await teacher.clipboard()));
    const { name, bytes } = await teacher.downloaded(async () => {
        await teacher.command("Save for students");
        await teacher.click("Download");
    });
    assert.match(name, /\.html$/);
    const copy = `${scratchFolder(t)}/class.html`;
    writeFileSync(copy, bytes);
    await assertShowsMarkup(await Visitor.arrive(await profile(t, browser), pathToFileURL(copy).href));
});

test("what is too large for a link is offered as a file", async (t) => {
    const visitor = await Visitor.arrive(await profile(t, browser));
    const words = readFileSync(`${project}docs/debugging.md`, "utf8").replace(/\W+/g, " ");
    const noise = Array.from({ length: 9000 }, (_, i) => ((i * i * 7919) % 1_000_003).toString(36)).join(" ");
    await visitor.open(lessonFile(`${lesson}\n[step]\ntext: ${words} ${noise}\n`));
    await visitor.sees(/First/);
    await visitor.command("Copy link");
    await visitor.sees(/too large for a link/);
    await visitor.click("Save for students…");
    assert.match((await visitor.downloaded(() => visitor.click("Download"))).name, /\.html$/);
});

test("a link that is cut short or unpacks to too much is refused", async (t) => {
    const packed = (text) => deflateSync(text).toString("base64url");
    const visitor = await Visitor.arrive(
        await profile(t, browser),
        `${pageAddress}#lesson=${packed(lesson).slice(0, -9)}`,
    );
    await visitor.sees(/cut short/);
    await visitor.page.goto(`${pageAddress}#lesson=${packed(" ".repeat(100_000_000))}`);
    await visitor.sees(/32 MiB at most/);
});

test("a link asks about unsaved work, and leaves an autosave to be recovered", async (t) => {
    const context = await profile(t, browser);
    const visitor = await Visitor.arrive(context);
    await visitor.paint();
    await visitor.page.goto(`${pageAddress}#lesson=cubes`);
    await visitor.sees(/Save the changes/);
    await visitor.click("Cancel");
    await visitor.reload();
    await visitor.click("Ask next time");
    await visitor.sees(/A slice of cubes/);
    await visitor.page.close();
    await (await Visitor.arrive(context)).sees(/Recover the unsaved work/);
});
