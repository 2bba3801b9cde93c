// Drives the real page in Chromium, with the mouse and keys that a visitor has.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const project = fileURLToPath(new URL("../..", import.meta.url));
export const pageFile = process.env.HEXSCOPE_PAGE ?? `${project}build/web/hexscope.html`;
export const pageAddress = pathToFileURL(pageFile).href;

/** On a display it draws with Mesa, which is faster than its own software renderer. */
export function launch(flags = ["--use-angle=gl", "--ignore-gpu-blocklist"]) {
    return chromium.launch({ executablePath: "/usr/bin/chromium", headless: false, args: flags });
}

export function scratchFolder(test) {
    const folder = mkdtempSync(`${tmpdir()}/hexscope-`);
    test.after(() => rmSync(folder, { recursive: true }));
    return folder;
}

/** The page's address on a static host. */
export async function served(test) {
    const server = createServer((_, response) =>
        response.setHeader("Content-Type", "text/html").end(readFileSync(pageFile)),
    );
    await once(server.listen(0, "127.0.0.1"), "listening");
    test.after(() => server.close().closeAllConnections());
    return `http://127.0.0.1:${server.address().port}/hexscope.html`;
}

/** As Firefox and Safari are: a test cannot answer the pickers that allow writing back. */
function withoutHandles() {
    globalThis.showOpenFilePicker = undefined;
}

/** A browser profile of its own. The test fails if a page in it makes a request or logs a fault. */
export async function profile(test, browser, options = {}) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
    context.faults = [];
    context.on("request", (request) => request.isNavigationRequest() || context.faults.push(request.url()));
    context.on("weberror", (failure) => context.faults.push(failure.error().stack));
    context.on("console", (line) => {
        if (/error|warning/.test(line.type()) && !/GPU stall|CONTEXT_LOST/.test(line.text())) {
            context.faults.push(line.text());
        }
    });
    await context.addInitScript(withoutHandles);
    test.after(async () => {
        await context.close();
        assert.deepEqual(context.faults, []);
    });
    return context;
}

export class Visitor {
    /** What the browser asked before leaving. */
    dialogs = [];

    static async arrive(context, address = pageAddress) {
        const visitor = new Visitor();
        visitor.page = await context.newPage();
        visitor.page.on("dialog", (dialog) => {
            visitor.dialogs.push(dialog.type());
            dialog.accept();
        });
        visitor.page.on("filechooser", () => {}); // From now on, so that no real dialog opens.
        await visitor.page.goto(address);
        await visitor.settle();
        return visitor;
    }

    async reload() {
        await this.page.reload();
        await this.settle();
    }

    async settle() {
        await this.page.waitForFunction(
            () => window.hexscope?.frames.drawn > 0 && !hexscope.program.onShow().isBusy,
        );
    }

    async shown() {
        await this.settle();
        return this.page.evaluate(() => hexscope.program.onShow());
    }

    async text() {
        return (await this.shown()).lines.join("\n");
    }

    /** Waits for it, since files and storage answer in their own time. */
    async sees(pattern) {
        for (let tries = 0; tries < 100 && !pattern.test(await this.text()); tries += 1) {
            await this.page.waitForTimeout(100);
        }
        assert.match(await this.text(), pattern);
    }

    /** In the page's units, at shares of the control's width and height. */
    async placeOf(name, across = 0.5, down = 0.5) {
        const { controls } = await this.shown();
        assert.ok(name in controls, `no control ${name} among: ${Object.keys(controls).join("; ")}`);
        const [x, y, width, height] = controls[name];
        const ratio = await this.page.evaluate(() => devicePixelRatio);
        return { x: (x + across * width) / ratio, y: (y + down * height) / ratio };
    }

    async click(name, ...shares) {
        const { x, y } = await this.placeOf(name, ...shares);
        await this.page.mouse.click(x, y);
        await this.settle();
    }

    async tap(name, ...shares) {
        const { x, y } = await this.placeOf(name, ...shares);
        await this.page.touchscreen.tap(x, y);
        await this.settle();
    }

    async press(key) {
        await this.page.keyboard.press(key);
        await this.settle();
    }

    async type(text) {
        await this.page.keyboard.type(text);
        await this.settle();
    }

    async command(label) {
        await this.press("Control+k");
        await this.type(label);
        await this.press("Enter");
    }

    async open(files, ask = () => this.press("Control+o")) {
        const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), ask()]);
        await chooser.setFiles(files);
    }

    async downloaded(ask) {
        const [download] = await Promise.all([this.page.waitForEvent("download"), ask()]);
        return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
    }

    /** Read by a page of its own, as another program would. */
    async clipboard() {
        const other = await this.page.context().newPage();
        await other.setContent("<textarea autofocus></textarea>");
        await other.focus("textarea");
        await other.keyboard.press("Control+v");
        const text = await other.inputValue("textarea");
        await other.close();
        return text;
    }

    async copyElsewhere(text) {
        const other = await this.page.context().newPage();
        await other.setContent("<textarea></textarea>");
        await other.fill("textarea", text);
        await other.keyboard.press("Control+a");
        await other.keyboard.press("Control+c");
        await other.close();
    }

    /** Leaves an unsaved stroke on the sample island. */
    async paint(height = 0.45) {
        await this.command("Open the sample island");
        await this.stroke(height);
    }

    async stroke(height) {
        await this.click("Mode: Design");
        await this.press("2");
        const { x, y } = await this.placeOf("2D view", 0.3, height);
        await this.page.mouse.move(x, y);
        await this.page.mouse.down();
        await this.page.mouse.move(x + 200, y + 40, { steps: 4 });
        await this.page.mouse.up();
        await this.sees(/unsaved/);
    }
}
