/** Pictures of men, and SVG in general. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fairyManOf } from "../../model/fairy";
import { colourName, roleName, symbolName } from "../../model/words";
import { usePage } from "../../page";
import type { Load } from "./dragging";

const art = import.meta.glob<string>("../../../../third_party/mdi/*.svg", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** For the core's pictures and our own art, in which users' text is escaped. */
export function Svg({ svg, class: className }: { svg: string; class: string }): VNode {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    picture.removeAttribute("id");
    holder.current?.replaceChildren(picture);
  }, [svg]);
  return <span ref={holder} class={className} aria-hidden="true" />;
}

export function artFor({ question, symbol }: Load): string | undefined {
  if (question === "walk" && !["K", "Q"].includes(symbol)) return undefined;
  return art[`../../../../third_party/mdi/chess-${roleName(symbol)}.svg`];
}

export function Man(load: Load): VNode {
  const svg = artFor(load);
  if (svg) return <Svg svg={svg} class={`man ${colourName(load.symbol).toLowerCase()}`} />;
  const name =
    load.symbol === "target"
      ? "★"
      : (fairyManOf(load.symbol)?.code ?? symbolName("walk", load.symbol));
  return <span class="man letter">{name}</span>;
}

/** What is being dragged. */
export function Ghost(): VNode | null {
  const carried = usePage().dragging.carried.value;
  if (!carried) return null;
  const style = { left: `${carried.clientX}px`, top: `${carried.clientY}px` };
  return (
    <div id="ghost" style={style} aria-hidden="true">
      <Man {...carried} />
    </div>
  );
}
