import { element, type Program, type ProgramEvent } from "./program";

/** Sizes the canvas, and runs the program's ticks: none while it is idle. */
export class Frames {
    readonly canvas = element<HTMLCanvasElement>("canvas");
    drawn = 0;
    isStopped = false;
    private hasContext = true;
    private isDue = false;
    private timer = 0;
    private readonly soon = new MessageChannel(); // A timer would wait 4 ms between a job's slices.

    constructor(
        private readonly program: Program,
        private readonly fail: (cause: unknown) => void,
    ) {
        this.fit();
        this.soon.port1.onmessage = () => this.tick();
    }

    start(): void {
        visualViewport?.addEventListener("resize", () => this.redraw());
        addEventListener("resize", () => this.redraw());
        document.addEventListener("visibilitychange", () => this.redraw());
        this.followPixelRatio();
        this.canvas.addEventListener("webglcontextlost", (event) => {
            event.preventDefault(); // Asks for another.
            this.hasContext = false;
            this.program.dropGraphics();
            this.program.keepWork(false);
            element("#message").textContent =
                "The browser has taken the graphics away. Hexscope goes on when it gives them back; " +
                "or reload the page, and recover your work.";
        });
        this.canvas.addEventListener("webglcontextrestored", () => {
            this.guarded(() => {
                this.program.renewGraphics();
                this.hasContext = true;
                element("#message").textContent = "";
            });
        });
    }

    get isHidden(): boolean {
        return !this.hasContext || document.hidden;
    }

    /** From a place in the page. */
    pixelAt(point: { clientX: number; clientY: number }): { x: number; y: number } {
        return { x: point.clientX * devicePixelRatio, y: point.clientY * devicePixelRatio };
    }

    push(event: ProgramEvent): void {
        if (!this.isStopped) {
            this.program.push(event);
            this.wake();
        }
    }

    redraw(): void {
        this.push({ kind: "redraw" });
    }

    wake(): void {
        if (this.isHidden) {
            this.tickAfter(0); // A hidden page gets no animation frames, and saves must go on.
        } else if (!this.isDue) {
            this.isDue = true;
            requestAnimationFrame(() => {
                this.isDue = false;
                this.tick();
            });
        }
    }

    /** For what a browser allows only while it is handling the user's event. */
    catchUp(): void {
        while (!this.isStopped && !this.isHidden && this.program.hasInput()) {
            this.tick();
        }
        this.tick();
    }

    private tick(): void {
        clearTimeout(this.timer);
        this.guarded(() => {
            const drawnBefore = this.drawn;
            this.fit();
            const seconds = this.program.tick();
            if (seconds > 0) {
                this.tickAfter(seconds);
            } else if (seconds === 0 && this.drawn > drawnBefore) {
                this.wake();
            } else if (seconds === 0 && (!this.isDue || this.isHidden)) {
                this.soon.port2.postMessage(0);
            }
        });
    }

    private tickAfter(seconds: number): void {
        clearTimeout(this.timer);
        this.timer = window.setTimeout(() => this.tick(), Math.ceil(1000 * seconds));
    }

    private guarded(work: () => void): void {
        try {
            if (!this.isStopped) {
                work();
            }
        } catch (cause) {
            this.fail(cause);
        }
    }

    /** One pixel of the canvas to each of the screen's, above a phone's keyboard. */
    private fit(): void {
        const visible = visualViewport ? visualViewport.height * visualViewport.scale : innerHeight;
        const width = Math.max(Math.round(innerWidth * devicePixelRatio), 1);
        const height = Math.max(Math.round(visible * devicePixelRatio), 1);
        this.canvas.style.width = `${width / devicePixelRatio}px`;
        this.canvas.style.height = `${height / devicePixelRatio}px`;
        if (this.canvas.width !== width || this.canvas.height !== height) {
            this.canvas.width = width;
            this.canvas.height = height;
        }
    }

    private followPixelRatio(): void {
        const changed = (): void => {
            this.redraw();
            this.followPixelRatio();
        };
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
            once: true,
        });
    }
}
