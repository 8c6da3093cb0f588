/** The page's parts, and how they are joined. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Audit } from "./answers/audit";
import { Searches } from "./answers/searches";
import { Viewing } from "./answers/viewing";
import { Core } from "./core/core";
import { Opener } from "./files/opener";
import { Address } from "./keeping/address";
import { Keeper } from "./keeping/keeper";
import { Shelf } from "./keeping/shelf";
import { Editor } from "./model/editor";
import { Notices } from "./model/notices";
import { Work } from "./model/work";
import { Dragging } from "./views/board/dragging";

export class Page {
  readonly core = new Core();
  readonly notices = new Notices();
  readonly work = new Work();
  readonly shelf = new Shelf(this.notices);
  private readonly keeper = new Keeper(this.work, this.shelf, this.notices);
  readonly address = new Address(this.work, this.core, this.notices, this.keeper);
  readonly opener = new Opener(this.work, this.core, this.notices);
  readonly editor = new Editor(this.work, this.core);
  readonly searches = new Searches(this.work, this.core);
  readonly viewing = new Viewing(this.work, this.searches, this.core);
  readonly audit = new Audit(this.work, this.searches);
  readonly dragging = new Dragging();
}

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  return useContext(PageContext) as Page;
}
