// Puzzles as people type them: a caption, a FEN and a solution, on lines of their own.
#include "board/written_move.hpp"
#include "input/mate/epd_reader.hpp"

namespace mansuba::input {
namespace {

struct TypedPuzzle {
  std::size_t line = 0;
  std::vector<std::string> captions{};
  std::string position{};
  std::string solution{};
  std::vector<std::string> warnings{};
};

/// The moves of a line that is a solution or goes on with one.
std::optional<std::string_view> solution_in(std::string_view line) {
  const std::size_t colon = line.find(':');
  const bool is_labelled =
      colon != std::string_view::npos &&
      is_one_of(lowercase(line.substr(0, colon)), "solution answer key lösung");
  if (is_labelled) return line.substr(colon + 1);
  auto words = split_words(line, ".,;[]");
  const bool is_numbered = !words.empty() && all_digits(words.front());
  std::erase_if(words, [](std::string_view word) { return all_digits(word) || word == "…"; });
  if (words.empty() || notation::find_position(line)) return std::nullopt;
  const auto end = is_numbered ? words.begin() + 1 : words.end();
  return std::all_of(words.begin(), end, board::looks_like_move) ? std::optional(line)
                                                                 : std::nullopt;
}

bool is_filler(const std::string& line) {
  std::string_view rest = line;
  return is_comment(line) && !notation::is_stipulation(take_word(rest));
}

MateTask to_task(const TypedPuzzle& typed, const MateTask::Defaults& defaults, Origin& origin) {
  origin.id = join(typed.captions, ", ", std::identity{});
  EpdLine line(typed.position, origin);
  MateClaims claims(fen_under_titles(line.fields, typed.captions), defaults, origin);
  for (const std::string& caption : typed.captions) claims.add_title(caption);
  read_operations(line, claims, origin);
  if (!typed.solution.empty()) claims.state_solution(typed.solution);
  return claims.finish();
}

/// A line of prose is the caption of the position below it. It belongs to the one above instead if
/// it follows that directly and has a blank line after it, or if the file's first position has no
/// caption above it.
class TypedPuzzles {
 public:
  explicit TypedPuzzles(LineReader& lines) : lines_(lines) {}

  std::optional<TypedPuzzle> next() {
    // Whoever wrote a position and paused is waiting for its answer.
    while (!open_ || !lines_.preview(1, 0).empty()) {
      const auto text = lines_.next();
      if (!text) break;
      if (auto finished = read(std::string(trim(*text)))) return finished;
    }
    end_paragraph();
    return std::exchange(open_, std::nullopt);
  }

 private:
  std::optional<TypedPuzzle> read(const std::string& text) {
    if (text.empty()) {
      end_paragraph();
    } else if (is_filler(text)) {
      return std::nullopt;
    } else if (const auto start = notation::find_position(text)) {
      return start_puzzle(text, *start);
    } else if (const auto moves = solution_in(text)) {
      add_solution(*moves);
    } else {
      if (std::exchange(is_after_gap_, false)) prose_.clear();
      if (prose_.size() < most_caption_lines) prose_.push_back(text);
    }
    return std::nullopt;
  }

  void add_solution(std::string_view moves) {
    // Lines above it stood between the position and its solution.
    if (open_ && open_->solution.empty()) give_prose_to_open_puzzle();
    const bool starts_anew = open_ && !open_->solution.empty() && trim(moves).starts_with("1.");
    if (open_ && !starts_anew && !has_left_solution_ &&
        open_->solution.size() < LineReader::max_line_bytes) {
      open_->solution += concat(moves, ' ');
      return;
    }
    std::vector<std::string>& warnings = open_ ? open_->warnings : stray_;
    if (!std::exchange(has_left_solution_, true))
      warnings.push_back(concat("the moves from line ", lines_.line(), " on are not checked, as ",
                                open_ ? "only one line of play is" : "they follow no position"));
  }

  std::optional<TypedPuzzle> start_puzzle(const std::string& text, std::size_t start) {
    if (!captions_follow_) captions_follow_ = prose_.empty();
    if (*captions_follow_ && is_attached_) give_prose_to_open_puzzle();
    TypedPuzzle puzzle{lines_.line(), std::exchange(prose_, {}), text.substr(start), "",
                       std::exchange(stray_, {})};
    const std::string_view lead =
        std::string_view(text).substr(0, text.find_last_not_of(" \t:=\"'[(`", start - 1) + 1);
    if (start > 0 && !lead.empty() && lowercase(lead) != "fen" && !contains(lead, '/'))
      puzzle.captions.emplace_back(lead);
    if (start > 0 && contains("\"'[(`", text[start - 1]))
      puzzle.position.resize(
          std::min(puzzle.position.find_first_of("\"'])`"), puzzle.position.size()));
    is_attached_ = true;
    is_after_gap_ = has_left_solution_ = false;
    return std::exchange(open_, std::move(puzzle));
  }

  void end_paragraph() {
    if (is_attached_) give_prose_to_open_puzzle();
    is_attached_ = false;
    is_after_gap_ = true;
  }

  void give_prose_to_open_puzzle() {
    if (!open_) return;
    for (std::string& line : std::exchange(prose_, {})) {
      if (open_->captions.size() < most_caption_lines) open_->captions.push_back(std::move(line));
    }
  }

  static constexpr std::size_t most_caption_lines = 8;

  LineReader& lines_;
  std::optional<TypedPuzzle> open_;
  std::vector<std::string> prose_;
  std::vector<std::string> stray_;
  std::optional<bool> captions_follow_;
  /// No blank line has come since the open puzzle's position.
  bool is_attached_ = false;
  bool is_after_gap_ = false;
  bool has_left_solution_ = false;
};

Reader<MateTask> open_text(LineReader& lines, const Preview& /*preview*/,
                           const MateTask::Defaults& defaults) {
  return [defaults, puzzles = TypedPuzzles(lines)]() mutable -> std::optional<Record<MateTask>> {
    std::optional<TypedPuzzle> puzzle = puzzles.next();
    if (!puzzle) return std::nullopt;
    Origin start{.line = puzzle->line, .warnings = puzzle->warnings};
    return Record<MateTask>{std::move(start),
                            [defaults, typed = std::move(*puzzle)](Origin& origin) {
                              return to_task(typed, defaults, origin);
                            }};
  };
}

/// In a file of positions alone any other line is a fault, so captions need evidence: text before
/// the first position, a solution, or a stated task.
Evidence shows_text(const Preview& preview) {
  const Evidence first = first_line_where(preview, [](const std::string& line) {
    return !is_comment(line) && notation::find_position(line);
  });
  if (!first) return std::nullopt;
  for (std::size_t i = 0; i < preview.size(); ++i) {
    const std::string& line = preview[i];
    if (is_comment(line) || lowercase(line) == "fen") continue;
    const auto start = notation::find_position(line);
    if (start ? i == first && *start > (line.starts_with('"') ? 1 : 0)
              : i < first || solution_in(line) || !notation::find_stated_tasks(line).empty())
      return first;
  }
  return std::nullopt;
}

}  // namespace

extern constexpr Format<MateTask> text_format{"text", shows_text, open_text};

}  // namespace mansuba::input
