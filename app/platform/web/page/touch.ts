import type { Frames } from "./frames";
import { element, type Program } from "./program";

type Point = { x: number; y: number };

const left = 0;
const right = 1;
const middle = 2;
const zoomANotch = 1.2;
const longPressMilliseconds = 550;

/**
 * Fingers as a mouse. A tap clicks and a long one right-clicks. One finger scrolls a panel, and drags in a view.
 * Two pan and zoom.
 */
export class Fingers {
    private readonly places = new Map<number, Point>();
    private gesture: "undecided" | "scroll" | "drag" | "pinch" | "over" = "over";
    private start: Point = { x: 0, y: 0 };
    private startedAt = 0;
    private region = 0;

    constructor(
        private readonly program: Program,
        private readonly frames: Frames,
    ) {
        const on = (
            type: "pointerdown" | "pointermove" | "pointerup" | "pointercancel",
            take: (event: PointerEvent) => void,
        ): void =>
            frames.canvas.addEventListener(type, (event) => {
                if (event.pointerType === "touch" && !frames.isStopped) {
                    take(event);
                }
            });
        on("pointerdown", (event) => this.down(event));
        on("pointermove", (event) => this.move(event));
        on("pointerup", (event) => this.up(event));
        on("pointercancel", (event) => this.up(event));
    }

    private press(code: number, down: boolean, event: PointerEvent): void {
        this.frames.push({ kind: "button", code, down, seconds: event.timeStamp / 1000 });
    }

    private span(): { centre: Point; length: number } {
        const [a = this.start, b = a] = this.places.values();
        return {
            centre: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 },
            length: Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1),
        };
    }

    private letGo(event: PointerEvent): void {
        if (this.gesture === "drag" || this.gesture === "pinch") {
            this.press(this.gesture === "drag" ? left : middle, false, event);
        }
        this.gesture = "over";
    }

    private down(event: PointerEvent): void {
        this.places.set(event.pointerId, this.frames.pixelAt(event));
        this.letGo(event);
        const { centre } = this.span();
        if (this.places.size === 1) {
            this.gesture = "undecided";
            this.start = centre;
            this.startedAt = event.timeStamp;
        } else if (this.places.size === 2 && this.program.scrollingRegionAt(centre.x, centre.y) === 0) {
            this.gesture = "pinch";
            this.frames.push({ kind: "move", ...centre });
            this.press(middle, true, event);
        }
    }

    private decide(place: Point, event: PointerEvent): void {
        const across = Math.abs(place.x - this.start.x);
        const along = Math.abs(place.y - this.start.y);
        if (Math.hypot(across, along) > 9 * devicePixelRatio) {
            this.region = along > across ? this.program.scrollingRegionAt(this.start.x, this.start.y) : 0;
            this.gesture = this.region === 0 ? "drag" : "scroll";
        }
        if (this.gesture === "drag") {
            this.frames.push({ kind: "move", ...this.start });
            this.press(left, true, event);
        }
    }

    private move(event: PointerEvent): void {
        if (!this.places.has(event.pointerId)) {
            return;
        }
        const before = this.span();
        this.places.set(event.pointerId, this.frames.pixelAt(event));
        const { centre, length } = this.span();
        if (this.gesture === "undecided") {
            this.decide(centre, event);
        }
        if (this.gesture === "scroll") {
            this.program.scrollRegion(this.region, before.centre.y - centre.y);
            this.frames.push({ kind: "leave" });
        } else if (this.gesture === "drag" || this.gesture === "pinch") {
            this.frames.push({ kind: "move", ...centre });
        }
        if (this.gesture === "pinch") {
            this.frames.push({ kind: "scroll", y: Math.log(length / before.length) / Math.log(zoomANotch) });
        }
    }

    private up(event: PointerEvent): void {
        this.places.delete(event.pointerId);
        if (this.gesture === "undecided" && event.type === "pointerup") {
            this.tap(event);
        }
        this.letGo(event);
    }

    private tap(event: PointerEvent): void {
        const button = event.timeStamp - this.startedAt > longPressMilliseconds ? right : left;
        this.frames.push({ kind: "move", ...this.start });
        this.press(button, true, event);
        this.press(button, false, event);
        this.frames.catchUp();
        // The focus brings up the keyboard, which would otherwise cover half of every lesson.
        element("textarea").blur();
        if (this.program.pointsAtTyping()) {
            element("textarea").focus();
        }
    }
}
