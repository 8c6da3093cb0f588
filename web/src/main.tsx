import { render } from "preact";
import { openPage, PageContext } from "./page";
import { App } from "./views/app";
import { keepFocus } from "./views/focus";
import "./styles/base.css";
import "./styles/board.css";
import "./styles/cards.css";
import "./styles/answer.css";

void openPage().then((page) =>
  render(
    <PageContext.Provider value={page}>
      <App />
    </PageContext.Provider>,
    document.body,
  ),
);
keepFocus(document.body);
// Where service workers are refused, the page still works offline until it is reloaded.
if ("serviceWorker" in navigator) navigator.serviceWorker.register("offline.js").catch(() => {});
