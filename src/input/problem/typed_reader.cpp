// Problems as EPD lines, or typed: a caption, a FEN or a list of men, a stipulation and twins.
#include "input/epd_line.hpp"
#include "input/problem/piece_list.hpp"
#include "notation/stated_task.hpp"

namespace mansuba::input {
namespace {

using Defaults = ProblemTask::Defaults;

bool is_twin_label(std::string_view word) {
  return (word.size() == 2 && is_lower(word[0]) && word[1] == ')') ||
         is_one_of(lowercase(word), "twin zero zeroposition");
}

bool is_remark_word(std::string_view word) {
  return notation::is_stipulation(word) || is_twin_label(word) ||
         is_one_of(lowercase(word), "duplex stipulation stip");
}

/// "h#2 duplex 2 solutions b) move a1 a2". A word that is none of those may be a fairy condition.
void read_remarks(std::string_view text, ProblemDraft& draft) {
  const auto words = split_words(text, ",;");
  const auto first_twin = std::find_if(words.begin(), words.end(), is_twin_label);
  const std::string_view remarks =
      text.substr(0, first_twin == words.end() ? text.size() : first_twin->data() - text.data());
  const auto stated = notation::find_stated_tasks(remarks);
  if (!stated.empty() && stated.front().is_in_words) draft.stipulate(remarks);
  for (auto word = words.begin(); word != first_twin; ++word) {
    const std::string lower = lowercase(*word);
    if (lower == "duplex") {
      draft.is_duplex = true;
    } else if (is_digit(lower[0]) && word + 1 != first_twin &&
               lowercase(word[1]).starts_with("sol")) {
      draft.intend(*word++);
    } else if (is_digit(lower[0]) && contains(lower, '.')) {
      draft.intend(lower);
    } else if (contains(lower, '#') || contains(lower, '=') || contains(lower, "‡") ||
               contains(lower, "≠")) {
      draft.stipulate(*word);
    } else if (lower.find_first_not_of("()[]+0123456789") != std::string::npos &&
               !is_one_of(lower, "stip stipulation stip: stipulation:") &&
               !(stated.size() == 1 && stated[0].is_in_words &&
                 is_one_of(lower,
                           "white to move moves play and mate mates help self helpmate selfmate "
                           "stalemate in one two three four five six"))) {
      throw InputError(concat("the condition or remark ", quote(*word), " is not supported"));
    }
  }
  for (auto label = first_twin; label != words.end();) {
    const auto next = std::find_if(label + 1, words.end(), is_twin_label);
    const std::string changes = join(std::vector(label + 1, next), " ", std::identity{});
    const bool is_zero = to_lower(label->front()) == 'z' && label->size() > 2;
    if (*label == "a)" && changes != "diagram" && !draft.task.problem.zero_position)
      draft.add_twin("zeroposition");
    if (is_zero || (changes != "diagram" && !changes.empty()))
      draft.add_twin(concat(is_zero ? "zeroposition " : "", changes));
    label = next;
  }
}

void read_operation(const notation::Operation& operation, ProblemDraft& draft) {
  const std::string& opcode = operation.opcode;
  const std::string text = join(operation.operands, " ", std::identity{});
  if (opcode == "stip") {
    draft.stipulate(text);
  } else if (opcode == "dm") {
    draft.stipulate('#' + only_operand(operation));
  } else if (opcode == "hm") {
    draft.stipulate_help_plies(text);
  } else if (opcode == "bm") {
    for (const std::string& operand : operation.operands)
      operand.starts_with('#') ? draft.stipulate(operand)
                               : draft.task.stated_keys.push_back(operand);
  } else if (opcode == "twins") {
    for (const std::string& twin : operation.is_quoted ? operation.operands : std::vector{text})
      draft.add_twin(twin);
  } else if (opcode == "duplex" || opcode == "halfduplex") {
    (opcode == "duplex" ? draft.is_duplex : draft.task.is_half_duplex) = true;
  } else if (opcode == "solutions") {
    draft.intend(text);
  } else if (is_one_of(opcode, "author source")) {
    (opcode == "author" ? draft.task.authors : draft.task.sources).push_back(text);
  } else if (is_one_of(opcode, "cond condition conditions fairy")) {
    throw InputError(concat("the condition ", quote(text), " is not supported"));
  } else if (notation::is_stipulation(opcode)) {
    read_remarks(concat(opcode, ' ', text), draft);
  } else if (const auto meant = notation::intended_opcode(opcode)) {
    draft.warn(concat("ignored the opcode ", quote(opcode), "; is ", *meant, " meant?"));
  } else if (opcode.starts_with("twin") || opcode.starts_with("dupl") ||
             opcode.starts_with("sol") || is_one_of(opcode, "am pv")) {
    draft.warn(concat("ignored the opcode ", quote(opcode)));
  }
}

struct TypedProblem {
  std::vector<std::string> captions;
  std::string text;
};

void read_fen_line(std::string_view text, ProblemDraft& draft, Origin& origin) {
  const notation::FenFields fen = notation::split_fen(text);
  draft.place(fen);
  std::string_view rest = fen.rest;
  const std::string first = lowercase(take_word(rest));
  if (!contains(fen.rest, ';') && (!notation::is_known_opcode(first) || first == "duplex"))
    return read_remarks(fen.rest, draft);
  const EpdLine line(text, origin);
  for (const notation::Operation& operation : line.operations) read_operation(operation, draft);
  if (contains(origin.id, ' ')) draft.add_title(origin.id);
}

ProblemTask to_task(const TypedProblem& typed, const Defaults& defaults, Origin& origin) {
  ProblemDraft draft(defaults, origin);
  origin.id = join(typed.captions, ", ", std::identity{});
  for (const std::string& caption : typed.captions) draft.add_title(caption);
  if (starts_piece_list(typed.text)) {
    read_remarks(read_piece_list(typed.text, defaults.language, draft), draft);
  } else {
    read_fen_line(typed.text, draft, origin);
  }
  draft.task.title = origin.id;
  return draft.finish();
}

bool is_outside_problem(std::string_view line) {
  std::string_view rest = line;
  return (is_comment(line) && !is_remark_word(take_word(rest))) || lowercase(line) == "fen";
}

bool starts_problem(const std::string& line) {
  return !is_outside_problem(line) &&
         (notation::find_position(line) == 0 || starts_piece_list(line));
}

bool goes_on(const std::string& text, const std::string& line) {
  std::string_view rest = line;
  const std::string_view word = take_word(rest);
  if (is_remark_word(word.substr(0, word.find(':'))) ||
      (is_digit(word[0]) && lowercase(take_word(rest)).starts_with("sol")))
    return true;
  // The second side's men, unless both kings and the stipulation have come.
  const auto stated = notation::find_stated_tasks(text);
  const auto in_line = notation::find_stated_tasks(line);
  if (stated.empty() && !in_line.empty() && in_line[0].is_in_words && split_words(line).size() <= 4)
    return true;
  const std::string side = lowercase(word.substr(0, word.find(':')));
  return starts_piece_list(text) && stated.empty() && starts_piece_list(line) &&
         !is_same_ignoring_case(text.substr(0, side.size()), side);
}

Reader<ProblemTask> open_typed(LineReader& lines, const Preview& preview,
                               const Defaults& defaults) {
  // In a file that starts with a position in EPD, any other line is a fault and not a caption.
  const auto first = std::find_if_not(preview.begin(), preview.end(), is_outside_problem);
  const bool has_captions =
      first != preview.end() && !(notation::find_position(*first) == 0 && contains(*first, ';'));
  return [&lines, &defaults, has_captions]() -> std::optional<Record<ProblemTask>> {
    TypedProblem typed;
    while (const auto line = typed.text.empty() ? lines.next_filled() : std::nullopt) {
      if (is_outside_problem(*line)) continue;
      const bool is_caption =
          has_captions && !starts_problem(std::string(*line)) && !notation::find_position(*line);
      if (!is_caption) typed.text = *line;
      if (is_caption && typed.captions.size() < 8) typed.captions.emplace_back(*line);
    }
    if (typed.text.empty() && typed.captions.empty()) return std::nullopt;
    const Origin start{.line = lines.line()};
    if (typed.text.empty()) {
      return Record<ProblemTask>{
          start, [caption = typed.captions.front()](Origin&) -> ProblemTask {
            throw InputError(concat(
                quote(caption), " is followed by no position; a fairy condition is not supported"));
          }};
    }
    const bool is_epd = !starts_piece_list(typed.text) && contains(typed.text, ';');
    for (Preview next; !is_epd && typed.text.size() < 20'000 &&
                       !(next = lines.preview(1, 0)).empty() && goes_on(typed.text, next[0]);)
      typed.text += concat(' ', *lines.next_filled());
    return Record<ProblemTask>{start, [&defaults, typed = std::move(typed)](Origin& origin) {
                                 return to_task(typed, defaults, origin);
                               }};
  };
}

Evidence shows_typed(const Preview& preview) { return first_line_where(preview, starts_problem); }

}  // namespace

extern constexpr Format<ProblemTask> typed_problem_format{"text", shows_typed, open_typed};
extern constexpr Format<ProblemTask> epd_problem_format{"epd", only_by_name, open_typed};
extern constexpr Format<ProblemTask> fen_problem_format{"fen", only_by_name, open_typed};

}  // namespace mansuba::input
