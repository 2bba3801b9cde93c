import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch, pageAddress, pageFile, profile, project, Visitor } from "./visitor.js";

const browser = await launch();
after(() => browser.close());

const picked = /\naxial\n[^\n]*\n([^\n]*)\ncube\n/;

test("the page is one file of at most 8 MB", () => {
    assert.ok(readFileSync(pageFile).length <= 8_000_000);
});

test("a click picks in both views, and its numbers can be copied", async (t) => {
    const visitor = await Visitor.arrive(await profile(t, browser));
    await visitor.click("Just look around");
    await visitor.click("2D view", 0.4, 0.4);
    assert.equal(picked.exec(await visitor.text())[1], "0, -2");
    await visitor.click("Picked cube");
    assert.equal(await visitor.clipboard(), "0,-2,2");
    await visitor.click("3D view");
    const [, hovered, chosen] = /\nsite\n(.*)\n(.*)\n/.exec(await visitor.text());
    assert.equal(hovered, chosen);
    assert.match(chosen, /, [1-9]$/, "the middle of the 3D view shows the mountain");
});

test("every panel and every 3D style draws without a fault, and then nothing is drawn", async (t) => {
    const visitor = await Visitor.arrive(await profile(t, browser));
    await visitor.click("Just look around");
    const names = async (kind) =>
        Object.keys((await visitor.shown()).controls).filter((name) => name.startsWith(kind));
    for (const look of ["Style: Sticks", "Others: Fade", "Style: Cells", "Others: All"]) {
        await visitor.click(look);
    }
    let panels = 0;
    for (const mode of await names("Mode: ")) {
        await visitor.click(mode);
        for (const panel of await names("Panel: ")) {
            await visitor.click(panel);
            panels += 1;
        }
    }
    assert.ok(panels >= 15, `${panels} panels`);
    const frames = () => visitor.page.evaluate(() => hexscope.frames.drawn);
    const before = await frames();
    await visitor.page.waitForTimeout(2000);
    assert.equal(await frames(), before);
});

test("scattered sites, a fog and a walk draw without a fault", async (t) => {
    const visitor = await Visitor.arrive(
        await profile(t, browser, { viewport: { width: 800, height: 500 } }),
    );
    let seed = 1;
    const draw = () => {
        seed = (seed * 48271) % 2147483647;
        return seed % 200;
    };
    for (const count of [4000, 250_000]) {
        const rows = Array.from({ length: count }, () => `${draw()},${draw()},${draw()}`);
        const buffer = Buffer.from(`q,r,layer\n${[...new Set(rows)].join("\n")}`);
        await visitor.open({ name: `${count}.csv`, mimeType: "text/csv", buffer });
        await visitor.sees(new RegExp(`${count}\\.csv`));
        await visitor.press("3");
        const before = await visitor.page.screenshot();
        await visitor.command("Look along the active family");
        assert.ok(!before.equals(await visitor.page.screenshot()));
    }
    await visitor.command("Open the sample island");
    await visitor.page.setViewportSize({ width: 1440, height: 600 }); // Room for the status bar's hint.
    await visitor.page.waitForFunction(() => hexscope.frames.canvas.width === 1440);
    await visitor.command("Walk");
    await visitor.page.mouse.move(...Object.values(await visitor.placeOf("3D view")));
    await visitor.sees(/Drag: look/);
});

test("a lesson's task is done with the keyboard, and stays done", async (t) => {
    const visitor = await Visitor.arrive(await profile(t, browser), `${pageAddress}#lesson=cubes`);
    await visitor.click("Step dot 5");
    const [, q, r] = /q = (-?\d+) and r = (-?\d+)/.exec(await visitor.text());
    await visitor.type(`${-q - r}9`);
    await visitor.press("Backspace");
    await visitor.press("Enter");
    await visitor.sees(/Yes\. The cell is/);
    await visitor.reload();
    await visitor.sees(/5 of 8/);
    await visitor.click("End lesson");
    await visitor.sees(/1 of 3 tasks/);
});

test("a pasted log is checked", async (t) => {
    const visitor = await Visitor.arrive(await profile(t, browser));
    await visitor.copyElsewhere(readFileSync(`${project}docs/examples/truncated-rows.jsonl`, "utf8"));
    await visitor.press("Control+v");
    await visitor.sees(/truncat/i);
});

test("text goes to and from a field by the clipboard, in any alphabet", async (t) => {
    const visitor = await Visitor.arrive(await profile(t, browser));
    await visitor.command("Make a new lesson");
    await visitor.copyElsewhere("六角形 é");
    await visitor.click("Lesson title");
    await visitor.press("Control+a");
    await visitor.press("Control+v");
    await visitor.page.keyboard.insertText("ж");
    await visitor.press("Control+a");
    await visitor.press("Control+c");
    assert.equal(await visitor.clipboard(), "六角形 éж");
    await visitor.press("Enter");
    const { bytes } = await visitor.downloaded(async () => {
        await visitor.command("Print the lesson");
        await visitor.click("Download");
    });
    assert.equal(bytes.toString("latin1", 0, 5), "%PDF-");
    assert.doesNotMatch(await visitor.text(), /no font/i);
});

test("long work shows its progress, and can be cancelled", async (t) => {
    const visitor = await Visitor.arrive(await profile(t, browser));
    const rows = Array.from({ length: 3_000_000 }, (_, i) => `${i % 2000},${Math.floor(i / 2000)},${i % 97}`);
    await visitor.open({
        name: "big.csv",
        mimeType: "text/csv",
        buffer: Buffer.from(`q,r,v\n${rows.join("\n")}`),
    });
    const cancel = await visitor.page.waitForFunction(() => hexscope.program.onShow().controls["Cancel job"]);
    const [x, y] = await cancel.jsonValue();
    await visitor.page.mouse.click(x + 5, y + 5);
    await visitor.settle();
    assert.equal(await visitor.page.title(), "Sample island - Hexscope");
});

for (const ratio of [1.25, 3]) {
    test(`the canvas has a pixel for each of the screen's at a ratio of ${ratio}`, async (t) => {
        const options = { viewport: { width: 800, height: 400 }, deviceScaleFactor: ratio };
        const visitor = await Visitor.arrive(await profile(t, browser, options));
        await visitor.page.setViewportSize({ width: 640, height: 480 });
        await visitor.page.waitForFunction((width) => hexscope.frames.canvas.width === width, 640 * ratio);
        await visitor.click("Just look around");
        assert.ok("Go to" in (await visitor.shown()).controls);
    });
}

test("without WebGL 2 it says so", async (t) => {
    const plain = await launch(["--disable-webgl2"]);
    t.after(() => plain.close());
    const page = await plain.newPage();
    await page.goto(pageAddress);
    await page.getByText("does not offer WebGL 2").waitFor();
});
