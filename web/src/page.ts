/** The page's parts, and how they are joined. */

import { signal, type Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Audit } from "./answers/audit";
import { Searches } from "./answers/searches";
import { Viewing } from "./answers/viewing";
import { Core } from "./core/core";
import { Opener } from "./files/opener";
import { Address } from "./keeping/address";
import { Database } from "./keeping/database";
import { Keeper } from "./keeping/keeper";
import { Editor } from "./model/editor";
import { Notices } from "./model/notices";
import type { Work } from "./model/work";
import { Dragging } from "./views/board/dragging";

export interface Page {
  core: Core;
  notices: Notices;
  database: Database;
  keeper: Keeper;
  work: Work;
  address: Address;
  searches: Searches;
  opener: Opener;
  editor: Editor;
  viewing: Viewing;
  audit: Audit;
  dragging: Dragging;
  /** It outlasts a trial, during which the editor is gone. */
  sharesWholeList: Signal<boolean>;
}

export async function openPage(): Promise<Page> {
  const core = new Core();
  const notices = new Notices();
  const database = new Database(notices);
  const keeper = await Keeper.open(database, notices);
  const stored = await database.read((connection) => connection.getAll("searches"));
  const { work } = keeper;
  const address = new Address(work, core, notices, keeper);
  const searches = new Searches(work, core, database, stored ?? []);
  return {
    core,
    notices,
    database,
    keeper,
    work,
    address,
    searches,
    opener: new Opener(work, core, notices),
    editor: new Editor(work, core),
    viewing: new Viewing(work, searches, core),
    audit: new Audit(work, searches),
    dragging: new Dragging(),
    sharesWholeList: signal(false),
  };
}

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  return useContext(PageContext) as Page;
}
