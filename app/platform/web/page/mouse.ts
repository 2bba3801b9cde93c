import type { Frames } from "./frames";
import { element } from "./program";

/** The bits of `buttons` are in the program's order. */
const buttons = [0, 1, 2];

export function followMouse(frames: Frames): void {
    const canvas = frames.canvas;
    let held = 0;
    // A second button comes as a move, so every event is looked at for all of them.
    const take = (event: PointerEvent): void => {
        if (event.pointerType === "touch") {
            return;
        }
        frames.push({ kind: "move", isMouse: true, ...frames.pixelAt(event) });
        for (const code of buttons.filter((button) => ((held ^ event.buttons) >> button) & 1)) {
            frames.push({
                kind: "button",
                code,
                down: ((event.buttons >> code) & 1) === 1,
                shift: event.shiftKey,
                control: event.ctrlKey,
                seconds: event.timeStamp / 1000,
            });
        }
        held = event.buttons;
    };
    canvas.addEventListener("pointerdown", (event) => {
        event.preventDefault(); // The text area keeps the keyboard.
        if (event.pointerType !== "touch") {
            element("textarea").focus();
            canvas.setPointerCapture(event.pointerId);
        }
        take(event);
    });
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
        canvas.addEventListener(type, take);
    }
    canvas.addEventListener("pointerleave", (event) => {
        if (event.pointerType !== "touch") {
            frames.push({ kind: "leave" });
        }
    });
    for (const type of ["contextmenu", "mousedown"]) {
        canvas.addEventListener(type, (event) => event.preventDefault());
    }
    canvas.addEventListener(
        "wheel",
        (event) => {
            event.preventDefault();
            // A touchpad's pinch comes as small steps with Ctrl.
            const pixelsANotch = event.ctrlKey && Math.abs(event.deltaY) < 50 ? 20 : 100;
            const notch = [pixelsANotch, 3, 1][event.deltaMode] ?? 1;
            frames.push({ kind: "scroll", x: -event.deltaX / notch, y: -event.deltaY / notch });
        },
        { passive: false },
    );
}
