#include "wasm/request.hpp"

namespace mansuba::wasm {
namespace {

/// The fields of the form that a kind has no use for.
std::vector<std::string> refused_by(std::string_view kind) {
  if (!compose::Specification{std::string(kind)}.is_tour()) return {"targets", "side"};
  return kind == "maze" ? std::vector<std::string>{"targets"} : std::vector<std::string>{};
}

compose::Specification specification_in(Json form) {
  for (const std::string& field : refused_by(text_in(form, "kind"))) form[field] = "";
  const auto number = [&form](const char* field, std::string_view name, int most) {
    const std::string text = text_in(form, field);
    return trim(text).empty() ? std::nullopt
                              : std::optional(static_cast<int>(number_in(text, name, 1, most)));
  };
  compose::Specification specification{text_in(form, "kind"),
                                       number("moves", "the moves", 99).value_or(0)};
  if (const std::string men = text_in(form, "men"); !trim(men).empty())
    specification.material = compose::parse_material(trim(men));
  specification.targets = number("targets", "the targets", compose::most_targets);
  specification.files = specification.ranks = number("side", "the board's size", 8).value_or(8);
  validate(specification);
  return specification;
}

}  // namespace

Json brief(const Request& request) {
  auto [record, question] = kind_of(request.puzzle()).pose(request.puzzle());
  if (const auto* walk = std::get_if<WalkPuzzle>(&record.puzzle);
      walk != nullptr && is_drawn_in_blocks(walk->grid))
    throw InputError("this grid is too large to play on");
  if (const auto* puzzle = std::get_if<ChessPuzzle>(&record.puzzle);
      puzzle != nullptr && is_fairy(puzzle->problem))
    throw InputError("fairy chess can be solved and printed here, but not played");
  question.only_part = request.json.value("part", std::size_t{0});
  question.detail = Detail::keys;
  question.tree = question.tries = question.tour.count = false;
  const Audit audit = request.session.solve(std::move(record), question).at(0);
  if (audit.error) throw InputError(*audit.error);
  if (audit.shortage) throw OutOfBudget{*audit.shortage};
  const ChessAnswer* chess = audit.chess();
  if (audit.tour() != nullptr && audit.length == 0) throw InputError("it needs no move");
  if (audit.status != Verdict::solved) {
    const bool is_limited = chess != nullptr && chess->options.shortest && !chess->solution.never;
    throw InputError(is_limited ? concat("there is no mate within its limit of ",
                                         count_of(mate_length(chess->solution.none_within), "move"))
                                : "it has no solution");
  }
  const bool is_problem = chess != nullptr && !chess->options.shortest;
  const std::int64_t length = is_problem         ? chess->part.stipulation.plies
                              : chess != nullptr ? chess->solution.plies
                              : audit.length     ? *audit.length
                                                 : audit.walk()->result.walk->toll;
  return Json::object({{"task", is_problem ? instruction_for(chess->part) : exercise(audit).task},
                       {"length", length}});
}

Json composable_kinds() {
  return array_of(compose::kinds(), [](const std::string& kind) {
    std::string label =
        compose::Specification{kind}.is_tour() ? label_of(tour::rules_named(kind)) : kind;
    label.front() = to_upper(label.front());
    return Json::object({{"name", kind}, {"label", label}, {"refused", refused_by(kind)}});
  });
}

Json compose_set(const Request& request) {
  const Json& form = request.json.at("wish");
  const compose::Specification specification = specification_in(form);
  const std::int64_t seed = number_in(text_in(form, "seed"), "the seed", 0, 999'999'999);
  compose::Collection collection(seed);
  const auto shortage = request.session.compose(
      specification, number_in(text_in(form, "count"), "the number of puzzles", 1, 120), collection,
      [&request](const std::string& line) {
        request.send(Json::object({{"puzzle", read_composed(line)}}));
      });
  if (shortage) throw OutOfBudget{*shortage};
  if (!collection.is_complete()) throw InputError(collection.why_hopeless(specification));
  return Json::object();
}

Json make_exercises(const Request& request) {
  Json exercises = Json::array();
  std::size_t done = 0;
  for (const Json& puzzle : request.json.at("puzzles")) {
    auto [record, question] = kind_of(puzzle).pose(puzzle);
    question.detail = Detail::keys;
    question.tree = question.tries = false;
    question.answer_key = true;
    for (const Audit& audit : request.session.solve(std::move(record), question)) {
      if (audit.shortage) throw OutOfBudget{*audit.shortage};
      if (!audit.has(Verdict::solved)) continue;
      const Exercise made = exercise(audit);
      exercises.push_back(
          std::vector{made.title, made.diagram, made.task, made.answer, made.identity});
    }
    request.send(Json::object({{"done", ++done}}));
  }
  return exercises;
}

Json make_worksheet(const Request& request) {
  Sheet sheet({.title = text_in(request.json, "title")});
  std::string html = sheet.start();
  std::string key = sheet.start_answer_key();
  for (const Json& texts : request.json.at("exercises")) {
    const Sheet::Entry entry =
        sheet.add({texts.at(0), texts.at(1), texts.at(2), texts.at(3), texts.at(4)});
    html += entry.puzzle;
    key += entry.answer;
  }
  return {{"worksheet", html += Sheet::end},
          {"key", key += Sheet::end},
          {"repeats", request.json.at("exercises").size() - sheet.size()}};
}

}  // namespace mansuba::wasm
