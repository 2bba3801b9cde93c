// What the page and the compiled program ask of each other.

/** Places are in the canvas's own pixels. */
export interface ProgramEvent {
    kind: "move" | "leave" | "button" | "scroll" | "key" | "character" | "redraw";
    x?: number;
    y?: number;
    isMouse?: boolean;
    /** A button (left, right, middle), a character, or a key's place: what a US keyboard has there. */
    code?: number;
    /** The browser's name for a key, or one capital or sign. */
    key?: string;
    down?: boolean;
    repeat?: boolean;
    shift?: boolean;
    control?: boolean;
    alt?: boolean;
    meta?: boolean;
    seconds?: number;
}

/** Emscripten's file system, which lies in memory. */
export interface MemoryFiles {
    open(path: unknown, flags: unknown, mode?: number): unknown;
    stat(path: string, noFollow?: boolean): unknown;
    rename(from: string, to: string): void;
    unlink(path: string): void;
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
    utime(path: string, accessed: number, modified: number): void;
    analyzePath(path: string): { exists: boolean };
}

/** The last frame, by which tests find a control and read a panel. */
export interface OnShow {
    controls: Record<string, [x: number, y: number, width: number, height: number]>;
    lines: string[];
    isBusy: boolean;
}

/** See run_page.cpp. */
export interface Program {
    FS: MemoryFiles;
    page: Page;
    callMain(words: string[]): number;
    tick(): number;
    push(event: ProgramEvent): void;
    hasInput(): boolean;
    takesKey(event: ProgramEvent): boolean;
    scrollingRegionAt(x: number, y: number): number;
    scrollRegion(region: number, pixels: number): void;
    pointsAtTyping(): boolean;
    takeFiles(paths: string[], wereAskedFor: boolean): void;
    openLink(text: string): void;
    warn(heading: string, detail: string): void;
    keepWork(isEnding: boolean): boolean;
    hasUnsavedWork(): boolean;
    dropGraphics(): void;
    renewGraphics(): void;
    onShow(): OnShow;
    timeFrames(count: number): number[];
}

/** Reached through `ask_page`. */
export interface Page {
    wake(): void;
    frameDrawn(cursor: string): void;
    fail(cause: string): void;
    width(): number;
    height(): number;
    scale(): number;
    isHidden(): boolean;
    isMac(): boolean;
    setTitle(title: string): void;
    clipboard(): string | undefined;
    setClipboard(text: string): void;
    fontWith(code: number): Uint8Array;

    stateFolder(): string;
    takeLock(path: string): number;
    releaseLock(lock: number): void;

    choose(isFolder: boolean): void;
    ownFolder(): string;
    isBrought(folder: string): boolean;
    writesBack(path: string): boolean;
    withoutFolders(text: string): string;

    address(): string;
    opensOn(): string;
    copyOpeningOn(link: string): string;
}

export function element<Kind extends HTMLElement>(selector: string): Kind {
    return document.querySelector(selector) as Kind;
}

/** Shows the text over the program until it is clicked, or replaced. */
export function banner(text: string): Promise<void> {
    const shown = element("#warning");
    shown.textContent = text;
    return new Promise((resolve) => {
        shown.onclick = () => {
            shown.textContent = "";
            element("textarea").focus();
            resolve();
        };
    });
}

export function putFile(files: MemoryFiles, path: string, bytes: Uint8Array): void {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes, { canOwn: true });
}

export function nameOf(path: string): string {
    return path.slice(path.lastIndexOf("/") + 1);
}
