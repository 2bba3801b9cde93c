import type { Frames } from "./frames";
import { element, type Program, type ProgramEvent } from "./program";

export const isMac = /Mac|iPhone|iPad/.test(navigator.platform);

const signs: Record<string, string> = {
    Space: " ",
    Minus: "-",
    Equal: "=",
    BracketLeft: "[",
    BracketRight: "]",
    Backslash: "\\",
    Semicolon: ";",
    Quote: "'",
    Comma: ",",
    Period: ".",
    Slash: "/",
};

/** Letters go by what the layout prints on them, and other characters by their place. */
function programEvent(event: KeyboardEvent): ProgramEvent {
    const place = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1] ?? signs[event.code] ?? "";
    const isLetter = /^[a-z]$/i.test(event.key);
    const isAltGraph = event.getModifierState("AltGraph"); // Windows reports it as Ctrl and Alt.
    return {
        kind: "key",
        key: isLetter ? event.key.toUpperCase() : /^\w\w/.test(event.key) ? event.key : place,
        code: place.codePointAt(0) ?? 0,
        down: event.type === "keydown",
        repeat: event.repeat,
        shift: event.shiftKey,
        control: event.ctrlKey && !isAltGraph,
        alt: event.altKey || isAltGraph,
        meta: event.metaKey,
    };
}

/** Keys, typed text and the clipboard. Text goes through a hidden text area, so that input methods work. */
export class Keyboard {
    private readonly area = element<HTMLTextAreaElement>("textarea");
    private readonly held = new Map<string, ProgramEvent>();
    private typed: string[] = [];
    private pasted: string | undefined;
    private pasteTimer = 0;

    constructor(
        private readonly program: Program,
        private readonly frames: Frames,
    ) {}

    start(takeFiles: (files: File[]) => void): void {
        addEventListener("keydown", (event) => this.keyDown(event));
        addEventListener("keyup", (event) => this.keyUp(event));
        addEventListener("blur", () => this.letGo());
        this.area.addEventListener("input", (event) => this.takeText((event as InputEvent).isComposing));
        this.area.addEventListener("compositionend", () => this.takeText(false));
        addEventListener("paste", (event) => {
            event.preventDefault();
            clearTimeout(this.pasteTimer);
            const text = event.clipboardData?.getData("text/plain") ?? "";
            const files = [...(event.clipboardData?.files ?? [])];
            // A spreadsheet's cells come with a picture of them.
            if (files.some((file) => text === "" || !file.type.startsWith("image/"))) {
                takeFiles(files);
            } else {
                this.paste(text);
            }
        });
        if (matchMedia("(pointer: fine)").matches) {
            this.area.focus();
        }
    }

    /** Undefined if nothing has just been pasted: the browser is then asked, and pastes if it may. */
    clipboard(): string | undefined {
        const text = this.pasted;
        this.pasted = undefined;
        if (text === undefined) {
            Promise.resolve()
                .then(() => navigator.clipboard.readText())
                .then(
                    (read) => this.paste(read),
                    () =>
                        this.program.warn(
                            "The browser does not let this page read the clipboard",
                            "Press Ctrl+V.",
                        ),
                );
        }
        return text;
    }

    setClipboard(text: string): void {
        this.pasted = undefined;
        // Unlike navigator.clipboard, this also works on a site without HTTPS.
        const put = (event: ClipboardEvent): void => {
            event.preventDefault();
            event.clipboardData?.setData("text/plain", text);
        };
        addEventListener("copy", put);
        const isCopied = document.execCommand("copy");
        removeEventListener("copy", put);
        if (!isCopied) {
            Promise.resolve()
                .then(() => navigator.clipboard.writeText(text))
                .catch(() => this.program.warn("The browser did not let this page copy", "Try again."));
        }
    }

    private strike(key: string, modifiers: Partial<ProgramEvent> = {}): void {
        this.frames.push({ kind: "key", key, down: true, ...modifiers });
        this.frames.push({ kind: "key", key, down: false });
    }

    private paste(text: string): void {
        this.pasted = text;
        this.strike("V", isMac ? { meta: true } : { control: true });
    }

    private keyDown(event: KeyboardEvent): void {
        if (this.frames.isStopped || event.isComposing || /^(Process|Unidentified|Dead)$/.test(event.key)) {
            return;
        }
        const pressed = programEvent(event);
        const key = pressed.key ?? "";
        const isCommand = isMac ? pressed.meta : pressed.control;
        if (isCommand && key === "V") {
            this.pasteTimer = window.setTimeout(() => this.paste(""), 100); // An empty clipboard may send nothing.
            return;
        }
        // The browser keeps the keys that the program has no use for, such as Ctrl+R outside a lesson.
        const edits = isCommand
            ? /^[ACXYZ]$/.test(key)
            : /^(Arrow|Page|Home|End|Tab|Enter|Back|Del)/.test(key);
        const isShortcut = (isCommand || key.length > 1) && this.program.takesKey(pressed);
        if (!pressed.alt && (edits || isShortcut)) {
            event.preventDefault();
        }
        this.held.set(event.code, pressed);
        this.frames.push(pressed);
    }

    private keyUp(event: KeyboardEvent): void {
        const released = programEvent(event);
        this.frames.push({ ...released, key: this.held.get(event.code)?.key ?? released.key ?? "" });
        this.held.delete(event.code);
        if (event.key === "Meta") {
            this.letGo(); // A Mac sends no release for what was pressed with it.
        }
    }

    private letGo(): void {
        for (const { key = "", code = 0 } of this.held.values()) {
            this.frames.push({ kind: "key", key, code, down: false });
        }
        this.held.clear();
    }

    /** An input method changes the word as it goes, so only the difference is sent. */
    private takeText(isComposing: boolean): void {
        const now = [...this.area.value];
        let same = 0;
        while (same < now.length && now[same] === this.typed[same]) {
            same += 1;
        }
        for (let left = this.typed.length; left > same; left -= 1) {
            this.strike("Backspace");
        }
        for (const character of now.slice(same)) {
            if (character === "\n") {
                this.strike("Enter");
            } else {
                this.frames.push({ kind: "character", code: character.codePointAt(0) ?? 0 });
            }
        }
        this.typed = isComposing ? now : [];
        if (!isComposing) {
            this.area.value = "";
        }
    }
}
