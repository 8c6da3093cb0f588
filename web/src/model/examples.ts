/** What each tab shows on a first visit. */

import { blank, type Puzzle, type Tab } from "./puzzle";

const examples: Record<Tab, Partial<Puzzle>> = {
  mate: {
    title: "Attributed to Paul Morphy",
    rows: "kbK..... pp...... .P...... ........ ........ ........ ........ R.......".split(" "),
  },
  walk: {
    title: "The long way round",
    rows: [
      "K.CC#AAAA.A",
      "A#CC#A#B#BA",
      "A#.CCA#BBBA",
      "A##C#A###C.",
      "AAA#AA.CCCA",
      "B#AAA#BB#CA",
      "BB.B#BB.CCQ",
    ],
    tolls: { A: "3", B: "2", C: "4" },
  },
  tour: {
    title: "The traveling queen",
    rows: ".......Q ...p.p.. ...pnp.. ..np.p.. ........ ........ ..b..... ........".split(" "),
    targets: ["e6", "c5"],
    endBeside: "c2",
  },
};

export function example(tab: Tab): Puzzle {
  return { ...blank(tab), ...examples[tab] };
}
