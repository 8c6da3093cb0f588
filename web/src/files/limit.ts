/** How much of a file the page takes. */

const mostMegabytes = 20;
export const mostBytes = mostMegabytes << 20;

/** Its message is a sentence for the user. */
export class Refusal extends Error {}

export function requireRoom(bytes: number): void {
  if (bytes > mostBytes)
    throw new Refusal(`It holds more than ${mostMegabytes} MB. The command takes any size.`);
}
