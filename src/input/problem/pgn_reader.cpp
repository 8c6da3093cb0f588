#include "input/problem/task.hpp"

namespace mansuba::input {
namespace {

using notation::tag_value;

std::optional<ProblemTask> to_problem(const notation::GameText& text,
                                      const ProblemTask::Defaults& defaults, Origin& origin) {
  notation::PgnGame game(text);
  const notation::Tags& tags = game.tags();
  origin.id = tag_value(tags, "Event");
  for (const char* name : {"Variant", "Condition", "Conditions"}) {
    const std::string value = lowercase(tag_value(tags, name));
    if (!value.empty() && value != "from position" &&
        !is_one_of(value, "standard chess normal classical fromposition"))
      throw InputError(concat("the condition ", quote(tag_value(tags, name)), " is not supported"));
  }
  if (tag_value(tags, "FEN").empty()) {
    origin.warnings.emplace_back("skipped a game without a FEN tag");
    return std::nullopt;
  }
  ProblemDraft draft(defaults, origin);
  draft.place(notation::split_whole_fen(tag_value(tags, "FEN")));
  if (const std::string_view stipulation = tag_value(tags, "Stipulation"); !stipulation.empty())
    draft.stipulate(stipulation);
  for (const notation::Tag& tag : tags) {
    const std::string name = lowercase(tag.name);
    if (tag.value.empty() || tag.value == "?") continue;
    if (!is_one_of(name, "round board id")) draft.add_title(tag.value);
    if (is_one_of(name, "author composer")) draft.task.authors.push_back(tag.value);
    if (name == "source") draft.task.sources.push_back(tag.value);
    if (name == "twin") draft.add_twin(tag.value);
    if (name == "solutions") draft.intend(tag.value);
    if (name == "duplex")
      (tag.value == "half" ? draft.task.is_half_duplex : draft.is_duplex) = tag.value != "0";
  }
  draft.task.title = origin.id;
  draft.task.source.tags = tags;
  return draft.finish();
}

Reader<ProblemTask> open_pgn(LineReader& lines, const Preview& /*preview*/,
                             const ProblemTask::Defaults& defaults) {
  return [&defaults,
          splitter = notation::PgnSplitter(lines)]() mutable -> std::optional<Record<ProblemTask>> {
    std::optional<notation::GameText> cut = splitter.next();
    if (!cut) return std::nullopt;
    const std::size_t line = cut->line;
    return Record<ProblemTask>{{.line = line}, [&defaults, text = std::move(*cut)](Origin& origin) {
                                 return to_problem(text, defaults, origin);
                               }};
  };
}

Evidence shows_pgn(const Preview& preview) {
  return first_line_where(preview, notation::is_tag_line);
}

}  // namespace

extern constexpr Format<ProblemTask> pgn_problem_format{"pgn", shows_pgn, open_pgn};

}  // namespace mansuba::input
