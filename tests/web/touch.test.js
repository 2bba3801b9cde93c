import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, pageAddress, profile, Visitor } from "./visitor.js";

const browser = await launch();
after(() => browser.close());

const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** Each finger is where it lands and how far it goes. */
async function slide(visitor, ...fingers) {
    const session = await visitor.page.context().newCDPSession(visitor.page);
    const at = (share) =>
        fingers.map(([{ x, y }, across, down], id) => ({ id, x: x + share * across, y: y + share * down }));
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (const share of [0.25, 0.5, 0.75, 1]) {
        await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await visitor.settle();
}

async function tappedCell(visitor, across) {
    await visitor.tap("2D view", across, 0.5);
    return /\naxial\n[^\n]*\n([^\n]*)\n/
        .exec(await visitor.text())[1]
        .split(",")
        .map(Number);
}

test("a finger picks and pans, two zoom, and one scrolls a panel", async (t) => {
    const visitor = await Visitor.arrive(await profile(t, browser, phone));
    await visitor.tap("Just look around");
    await visitor.tap("View: 2D");
    const middle = await visitor.placeOf("2D view");
    const cell = await tappedCell(visitor, 0.5);
    await slide(visitor, [middle, 90, 0]);
    assert.deepEqual(await tappedCell(visitor, 0.75), cell);

    const width = async () => (await tappedCell(visitor, 0.95))[0] - (await tappedCell(visitor, 0.05))[0];
    const before = await width();
    await slide(visitor, [{ ...middle, x: 160 }, -40, 0], [{ ...middle, x: 200 }, 40, 0]);
    assert.ok(Math.abs((await width()) - before / 3) <= 1);

    const row = await visitor.placeOf("Picked cube");
    await slide(visitor, [row, 0, -60]);
    assert.ok(Math.abs(row.y - (await visitor.placeOf("Picked cube")).y - 60) < 2);
});

test("a lesson's tasks can be done on a phone, whose keyboard comes only for the answer", async (t) => {
    const visitor = await Visitor.arrive(await profile(t, browser, phone), `${pageAddress}#lesson=cubes`);
    const hasKeyboard = () => visitor.page.evaluate(() => document.activeElement.tagName === "TEXTAREA");
    await visitor.tap("Step dot 4");
    assert.match(await visitor.text(), /q = -2 and r = 2/);
    await visitor.tap("2D view", 0.3, 0.83);
    await visitor.sees(/Yes\. And/);
    await visitor.tap("Next →");
    await visitor.tap("2D view");
    assert.equal(await hasKeyboard(), false);
    await visitor.tap("Answer");
    assert.equal(await hasKeyboard(), true);
    await visitor.page.setViewportSize({ width: 360, height: 340 });
    await visitor.page.keyboard.insertText("0");
    await visitor.page.waitForFunction(() => hexscope.frames.canvas.height === 680);
    await visitor.tap("Check");
    await visitor.sees(/Yes\. The cell is/);
});
