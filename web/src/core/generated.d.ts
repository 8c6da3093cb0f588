declare module "*/generated/core.js" {
  export interface CoreModule {
    HEAPU8: Uint8Array;
    UTF8ToString(address: number): string;
    _malloc(bytes: number): number;
    _free(address: number): void;
    _answer(request: number, requestSize: number, text: number, textSize: number): number;
  }

  export type CreateCore = (hooks: {
    locateFile(name: string): string;
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): object;
    onNews(json: string): void;
    parseYaml?(text: string, deepest: number, longest: number, most: number): string;
  }) => Promise<CoreModule>;

  const createCore: CreateCore;
  export default createCore;
}

declare module "*/generated/whole.js" {
  export { default } from "*/generated/core.js";
}
