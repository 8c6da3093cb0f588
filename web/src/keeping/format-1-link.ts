/** Links of format 1: a puzzle's text, and the settings that the text does not hold. */

import type { Core } from "../core/core";
import { blank, toPuzzle, type Puzzle, type Question } from "../model/puzzle";
import { damagedLink } from "./link";

/** "A=3, b: 2" */
function tollsIn(text: string): Record<string, string> {
  const tolls: Record<string, string> = {};
  const words = text.split(/[\s,;=:]+/).filter(Boolean);
  for (let at = 0; at < words.length; at += 2)
    tolls[(words[at] as string).toUpperCase()] = words[at + 1] ?? "";
  return tolls;
}

/** In these links a FEN with no castling field allows none, unlike one that is typed. */
function castlingIn(fen: string): Partial<Puzzle> {
  const statesRights = /^\s*\S+(\s+[wb]\w*)?\s+[KQAH]{1,4}\b/i.test(fen.replaceAll("_", " "));
  return statesRights ? {} : { castling: "" };
}

function settingsIn(parameters: URLSearchParams, question: Question): Partial<Puzzle> {
  const text = (name: string): string => parameters.get(name) ?? "";
  const flag = (name: string): boolean => text(name) === "true";
  if (question === "tour") return { count: flag("count") };
  if (question === "mate") {
    const limit = text("max") && { max: text("max") };
    return { first: flag("first"), ...limit, ...castlingIn(text("text")) };
  }
  const tolls = tollsIn(text("tolls"));
  return { title: text("title"), tolls, lives: text("lives"), diagonal: flag("diagonal") };
}

/** Throws for a link that lacks a part. Text that cannot be read is kept, to be corrected. */
export async function readFormat1Link(parameters: URLSearchParams, core: Core): Promise<Puzzle> {
  const question = (["mate", "walk", "tour"] as const).find((name) => name === parameters.get("q"));
  const text = parameters.get("text");
  if (!question || text === null) throw damagedLink();
  const format = question === "walk" ? "grid" : "epd";
  const fields = await core.ask("read", { text, puzzle: blank(question), format }).then(
    ({ puzzles }) => puzzles[0],
    () => ({ question, unread: text }),
  );
  return toPuzzle({ ...fields, ...settingsIn(parameters, question) });
}
