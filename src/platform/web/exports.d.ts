// What Emscripten puts in scope for the scripts in page/: its own runtime, and the functions that
// the C files here mark EMSCRIPTEN_KEEPALIVE.

declare const Module: {
  arguments: string[];
  printErr(line: string): void;
  postRun(): void;
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): object;
};
declare const HEAPU8: Uint8Array<ArrayBuffer>;
declare function UTF8ToString(pointer: number): string;
declare function addToLibrary(functions: object): void;

declare function _rp_web_frame(seconds: number, width: number, height: number, density: number): number;
declare function _rp_web_step(seconds: number): void;
declare function _rp_web_sound(count: number): number;
declare function _rp_web_replay(): number;
declare function _rp_web_replay_size(): number;
declare function _rp_web_lose_graphics(): void;
declare function _rp_web_regain_graphics(): void;
declare function _rp_web_relabel(): void;
declare function _rp_web_control(device: number, control: number, down: boolean, repeat: boolean): number;
declare function _rp_web_type(code: number): void;
declare function _rp_web_point(x: number, y: number): void;
declare function _rp_web_move_mouse(x: number, y: number): void;
declare function _rp_web_touch(id: number, phase: number, x: number, y: number): void;
declare function _rp_web_expect_touch(): void;
declare function _rp_web_plug(identity: number): number;
declare function _rp_web_unplug(device: number): void;
declare function _rp_web_axis(device: number, axis: number, value: number): void;
declare function _rp_web_lose_focus(): void;
declare function _rp_web_fills_screen(on: boolean): void;

// Only Chromium has this.
interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
