// Puzzles as people type them: captions, a FEN or a list of men, a stipulation and a solution.
#include <utility>

#include "model/vocabulary.hpp"
#include "read/draft.hpp"
#include "read/format.hpp"
#include "read/typed_lines.hpp"

namespace mansuba::read {
namespace {

using problem::Phrase;
using problem::Setting;

struct TypedPuzzle {
  std::size_t line = 0;
  std::string position{};
  std::vector<std::string> above{};
  std::vector<std::string> below{};
  /// Paragraphs that stand apart from it, such as a heading.
  std::string apart{};
  /// A paragraph after it, which may be about it or about the next one.
  std::string after{};
  std::string solution{};
  /// After the last problem of a column: the solutions of them all.
  std::string appendix{};

  [[nodiscard]] std::size_t size() const {
    std::size_t bytes = position.size() + apart.size() + solution.size() + appendix.size();
    for (const auto* lines : {&above, &below}) {
      for (const std::string& text : *lines) bytes += text.size();
    }
    return bytes;
  }
};

bool states_stipulation(std::string_view line) {
  return read_phrase(line, Setting::title).stipulation.has_value();
}

/// "#2" starts a stipulation. "# 2" starts a comment, unless the whole line is a phrase.
bool is_filler(std::string_view line) {
  const bool is_sign = line.size() > 1 && line[0] == '#' && is_digit(line[1]);
  const std::optional<Phrase> phrase = line.starts_with("# ") ? whole_phrase(line) : std::nullopt;
  const bool is_spaced_sign = phrase && phrase->stipulation && phrase->stipulation->plies < 60 &&
                              is_digit(trim(line.substr(1))[0]);
  return (is_comment(line) && !is_sign && !is_spaced_sign) || is_same_ignoring_case(line, "fen");
}

/// The text before a position that starts at `start`, and the position with what follows it, both
/// without the brackets around it.
std::pair<std::string, std::string> split_at_position(std::string_view text, std::size_t start) {
  constexpr std::array<std::string_view, 14> brackets{
      "[fen] [/fen]", "[FEN] [/FEN]", "<code> </code>",
      "« »",          "“ ”",          "** **",
      "` `",          "\" \"",        "' '",
      "[ ]",          "( )",          "{ }",
      "< >",          "* *"};
  std::string_view lead = text.substr(0, start);
  std::string position(text.substr(start));
  for (bool is_wrapped = true; std::exchange(is_wrapped, false);) {
    for (std::string_view right : brackets) {
      const std::string_view left = take_word(right);
      const std::size_t end = position.find(trim(right));
      if (!trim(lead).ends_with(left) || end == npos) continue;
      lead = lead.substr(0, lead.rfind(left));
      position.replace(end, trim(right).size(), " ");
      is_wrapped = true;
    }
  }
  lead = lead.substr(0, lead.find_last_not_of(" \t:=\"'[(`") + 1);
  const bool is_address = start > 0 && contains(lead, '/') && contains("/=", text[start - 1]);
  return {is_address || lowercase(lead) == "fen" ? "" : std::string(lead),
          std::string(trim(position))};
}

Record read_typed(const TypedPuzzle& typed, const ReadOptions& options, Origin& origin) {
  Draft draft(options, origin);
  const auto read_caption = [&](const std::string& line, bool follows_stipulation) {
    if (whole_fairy_phrase(line) || (follows_stipulation && are_conditions(line)))
      return draft.state(line);
    const std::optional<Phrase> phrase = whole_phrase(line);
    if (!phrase || phrase->is_in_words || phrase->mover)
      origin.id += concat(origin.id.empty() ? "" : ", ", line);
    // Under a stipulation stands a condition, unless it is plainly a credit.
    if (phrase || (follows_stipulation && !is_credit(line))) return draft.state(line);
    draft.add_title(line, Draft::Title::name);
  };
  // Among EPD lines, "#3" is a comment.
  const bool is_epd = contains(typed.position, ';');
  for (const std::string& line : typed.above) {
    if (!is_epd || !is_comment(line)) read_caption(line, false);
  }
  const bool is_stipulated_above = draft.puzzle().has_stipulation();
  const std::string caption = std::exchange(origin.id, "");
  try {
    if (starts_with_men(typed.position)) {
      draft.state(read_piece_list(typed.position, options.language, draft));
    } else {
      read_position_line(typed.position, draft);
    }
  } catch (const InputError&) {
    origin.id = caption;
    throw;
  }
  const std::string id = std::exchange(origin.id, caption);
  for (const std::string& line : typed.below)
    read_caption(line, !is_stipulated_above && !is_epd && draft.puzzle().has_stipulation());
  if (!id.empty() && !origin.id.empty()) draft.keep({"caption", origin.id});
  if (!id.empty()) origin.id = id;
  draft.suspect(typed.apart);
  draft.suspect(typed.after);
  if (!typed.apart.empty()) draft.keep({"heading", typed.apart});
  draft.add_heading(typed.apart);
  if (!trim(typed.solution).empty())
    draft.add(notation::Meaning::solution, {"solution", typed.solution});
  if (!typed.appendix.empty()) {
    draft.keep({"appendix", typed.appendix});
    draft.warn("the solutions that are printed apart from their problems are not checked");
  }
  return draft.finish();
}

/// A line of prose is the caption of the position below it. It belongs to the one above instead if
/// it follows that directly and has a blank line after it, or if the file's first position has no
/// caption above it. So does a stipulation or a twin that the position above can use.
class TypedPuzzles {
 public:
  explicit TypedPuzzles(LineReader& lines) : lines_(lines) {}

  std::optional<TypedPuzzle> next() {
    // Whoever wrote a whole puzzle and paused is waiting for its answer.
    while (!open_ || may_go_on() || lines_.has_line_now()) {
      const auto text = lines_.next();
      if (!text) break;
      bytes_ += text->size();
      if (auto finished = read(with_twin_label(trim(*text)))) return finished;
      if (bytes_ > LineReader::max_line_bytes)
        throw InputError(ErrorCode::out_of_range,
                         "a puzzle's text is longer than the limit of 1 MiB", lines_.line());
    }
    was_cut_off_ = is_attached_;
    end_paragraph();
    apart_.insert(0, open_ ? open_->apart : "");
    set_prose_apart();
    if (open_) open_->apart = std::exchange(apart_, "");
    return std::exchange(open_, std::nullopt);
  }

 private:
  std::optional<TypedPuzzle> read(const std::string& text) {
    if (text.empty()) {
      end_paragraph();
    } else if (is_filler(text)) {
      bytes_ -= text.size();
    } else if (const auto start = notation::find_position(text)) {
      return start_puzzle(text, *start);
    } else if (open_ && (is_in_appendix_ || starts_appendix(text)) && !starts_with_men(text)) {
      is_in_appendix_ = true;
      open_->appendix += text + '\n';
    } else if (const auto moves =
                   open_ && !is_second_side(text) ? solution_in(text) : std::nullopt) {
      if (open_->solution.empty()) give_prose_to_open_puzzle();
      open_->solution += concat(*moves, '\n');
    } else if (is_second_side(text)) {
      open_->position += ' ' + text;
    } else if (starts_with_men(text)) {
      return start_puzzle(text, 0);
    } else if (!open_ && was_cut_off_ && text.find(')') < 3 && whole_phrase(text)) {
      throw InputError("this twin came after a pause, when its problem had been answered",
                       lines_.line());
    } else if (is_for_open_puzzle(text)) {
      give_prose_to_open_puzzle();
      open_->below.push_back(text);
      if (!open_->solution.empty() && text.find(')') < 3) open_->solution += text + '\n';
    } else {
      if (is_after_gap_) set_prose_apart();
      is_after_gap_ = false;
      prose_.push_back(text);
      if (prose_.size() > most_lines) set_prose_apart();
    }
    return std::nullopt;
  }

  [[nodiscard]] bool starts_appendix(std::string_view line) const {
    return count_ > 1 && line.size() < 20 && is_heading_of_solutions(line);
  }

  [[nodiscard]] bool may_go_on() const {
    return is_attached_ && (has_lines_below_ || !open_->below.empty() || lacks_stipulation());
  }

  [[nodiscard]] bool lacks_stipulation() const {
    return open_ && !contains(open_->position, ';') && !states_stipulation(open_->position) &&
           std::none_of(open_->above.begin(), open_->above.end(), states_stipulation) &&
           std::none_of(open_->below.begin(), open_->below.end(), states_stipulation);
  }

  [[nodiscard]] bool is_second_side(std::string_view line) const {
    if (!open_ || !starts_with_men(line) || !starts_with_men(open_->position) ||
        !open_->below.empty() || states_stipulation(open_->position))
      return false;
    const std::string_view side = line.substr(0, line.find_first_of(" :"));
    return !is_same_ignoring_case(open_->position.substr(0, side.size()), side) &&
           !contains(lowercase(open_->position), lowercase(side) + (side.size() > 1 ? "" : ":"));
  }

  /// Whether the lines since the open puzzle are the next one's, and so this phrase too.
  [[nodiscard]] bool has_next_begun(const Phrase& phrase) const {
    if (prose_.empty() || lacks_stipulation()) return false;
    return states_stipulation(prose_.back()) || whole_phrase(prose_.back()) ||
           is_numbered_heading(prose_.front()) ||
           (phrase.twins.empty() &&
            std::any_of(open_->above.begin(), open_->above.end(), states_stipulation));
  }

  [[nodiscard]] bool is_for_open_puzzle(std::string_view line) const {
    if (!open_ || !(is_attached_ || prose_.empty()) || open_->below.size() > most_lines)
      return false;
    if (is_attached_ && prose_.empty() && !lacks_stipulation() && are_conditions(line) &&
        open_->solution.empty() && open_->above.empty())
      return true;
    const std::optional<Phrase> phrase = whole_phrase(line);
    if (phrase && !phrase->stipulation)
      return !phrase->mover && (is_attached_ || !phrase->twins.empty()) && !has_next_begun(*phrase);
    std::string_view rest = line;
    return is_attached_ && open_->solution.empty() &&
           (phrase || problem::starts_phrase(take_word(rest))) && states_stipulation(line) &&
           lacks_stipulation();
  }

  std::optional<TypedPuzzle> start_puzzle(const std::string& text, std::size_t start) {
    if (!captions_follow_) captions_follow_ = prose_.empty();
    const bool is_heading = !prose_.empty() && is_numbered_heading(prose_.front());
    if (*captions_follow_ && is_attached_ && !is_heading) give_prose_to_open_puzzle();
    if (is_after_gap_) share_conditions();
    is_in_appendix_ = false;
    ++count_;
    auto [lead, position] = split_at_position(text, start);
    TypedPuzzle puzzle{lines_.line(),
                       std::move(position),
                       std::exchange(prose_, {}),
                       {},
                       std::exchange(apart_, "")};
    if (!lead.empty()) puzzle.above.push_back(std::move(lead));
    has_lines_below_ |= open_ && !(open_->below.empty() && open_->solution.empty());
    is_attached_ = true;
    is_after_gap_ = false;
    bytes_ = 0;
    return std::exchange(open_, std::move(puzzle));
  }

  void end_paragraph() {
    const bool is_stipulation =
        !prose_.empty() && std::all_of(prose_.begin(), prose_.end(), whole_phrase);
    if (is_attached_ || (is_stipulation && open_ && open_->solution.empty() && lacks_stipulation()))
      give_prose_to_open_puzzle();
    is_attached_ = false;
    is_after_gap_ = true;
  }

  /// In a paragraph between two problems, a condition may be meant for either.
  void share_conditions() {
    for (const std::string& line : prose_) {
      if (open_ && split_words(line).size() <= 3 && problem::fairy_word_in(line))
        open_->after += line + '\n';
    }
  }

  void set_prose_apart() {
    share_conditions();
    for (const std::string& line : std::exchange(prose_, {}))
      apart_ += (apart_.empty() ? "" : " ") + line;
  }

  void give_prose_to_open_puzzle() {
    for (std::string& line : open_ ? std::exchange(prose_, {}) : std::vector<std::string>{})
      open_->below.push_back(std::move(line));
  }

  /// Enough for the most twins.
  static constexpr std::size_t most_lines = 2000;

  LineReader& lines_;
  std::optional<TypedPuzzle> open_;
  std::vector<std::string> prose_;
  std::string apart_;
  std::size_t bytes_ = 0;
  std::optional<bool> captions_follow_;
  /// No blank line has come since the open puzzle's position.
  bool is_attached_ = false;
  bool is_after_gap_ = false;
  /// Some earlier puzzle has had them, so a later one is not whole until a blank line.
  bool has_lines_below_ = false;
  /// The last puzzle was handed on at a pause, with no blank line after it.
  bool was_cut_off_ = false;
  bool is_in_appendix_ = false;
  std::size_t count_ = 0;
};

}  // namespace

/// In a file of positions alone any other line is a fault, so captions need evidence: text before
/// the first position, a list of men, a solution, or a stipulation outside EPD's operations.
Evidence shows_text(const Preview& preview, Subject /*subject*/) {
  const Evidence first = first_line_where(preview, [](const std::string& line) {
    return !is_comment(line) && (notation::find_position(line) || starts_with_men(line));
  });
  if (!first) return std::nullopt;
  const std::string& position = preview[*first];
  const bool is_epd = contains(position, ';');
  if (notation::find_position(position).value_or(2) >
      (position.starts_with('"') && position.ends_with('"') ? 1 : 0))
    return first;
  const bool is_numbered =
      (preview.front() == "#1" || preview.front() == "# 1") &&
      std::count(preview.begin(), preview.end(), replaced(preview.front(), "1", "2")) == 1;
  for (std::size_t i = 0; i < preview.size(); ++i) {
    const std::string& line = preview[i];
    if (is_filler(line) || notation::find_position(line) ||
        (line[0] == '#' && (is_epd || is_numbered)))
      continue;
    std::string_view rest = line;
    if (i < first || solution_in(line) || whole_phrase(line) || states_stipulation(line) ||
        (!is_epd && problem::starts_phrase(take_word(rest))) ||
        (!is_epd && states_stipulation(position)))
      return first;
  }
  // Of a pipe only the first problem may have come, and a later one may need this format.
  return !is_epd && preview.size() < 16 && states_stipulation(position) ? first : std::nullopt;
}

void cut_text(const Input& input) {
  TypedPuzzles puzzles(input.lines);
  while (std::optional<TypedPuzzle> puzzle = puzzles.next()) {
    const std::size_t line = puzzle->line;
    input.give({.line = line}, parsing(std::move(*puzzle), read_typed));
  }
}

}  // namespace mansuba::read
