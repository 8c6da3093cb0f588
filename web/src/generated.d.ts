declare module "*/generated/core.js" {
  export default function createCore(options: {
    locateFile: () => string;
    onProgress: (lowerBound: number, nodes: number) => void;
  }): Promise<{
    lengthBytesUTF8(text: string): number;
    stringToUTF8(text: string, address: number, size: number): void;
    UTF8ToString(address: number): string;
    _malloc(bytes: number): number;
    _free(address: number): void;
    _answer(request: number): number;
  }>;
}
