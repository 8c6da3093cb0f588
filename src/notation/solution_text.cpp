#include "notation/solution_text.hpp"

#include <algorithm>
#include <utility>

#include "model/fairy_move.hpp"
#include "model/written_move.hpp"
#include "notation/pgn.hpp"

namespace mansuba::notation {
namespace {

class SolutionReader {
 public:
  SolutionReader(std::string_view text, Dialect dialect, bool is_fairy)
      : rest_(text), is_pgn_(dialect == Dialect::pgn), is_fairy_(is_fairy) {
    solution_.turns.reserve(8);
  }

  WrittenSolution read() && {
    while (!rest_.empty()) {
      if (!take_comment() && !take_label() && !take_punctuation() && !take_number()) take_word();
    }
    return std::move(solution_);
  }

 private:
  /// The turns that lead to the last one, which a bracket saves and restores.
  using Path = std::vector<std::size_t>;

  WrittenTurn& last() { return solution_.turns[path_.back()]; }
  std::string_view take(std::size_t length) {
    return std::exchange(rest_, rest_.substr(std::min(length, rest_.size()))).substr(0, length);
  }
  void annotate(std::string_view text) {
    last().annotation += concat(last().annotation.empty() ? "" : " ", text);
  }

  bool take_comment() {
    if (rest_[0] != '{' && !(is_pgn_ && rest_[0] == ';')) return false;
    const char closer = take(1) == "{" ? '}' : '\n';
    annotate(concat("{ ", replaced(std::string(trim(take(rest_.find(closer)))), "}", ")"), " }"));
    take(1);
    return true;
  }

  /// "b)", "(b)" or Popeye's "+b)". What follows, up to a move number, describes the twin.
  bool take_label() {
    const std::size_t at = contains("(+", rest_[0]) ? 1 : 0;
    if (is_pgn_ || !saved_.empty() || rest_.size() < at + 2 || !is_lower(rest_[at]) ||
        rest_[at + 1] != ')' || (rest_[0] == '(' && !is_at_line_start_))
      return false;
    const std::string letter(take(at + 2).substr(at, 1));
    if (solution_.twins.emplace(letter, solution_.turns.size()).second)
      solution_.turns.emplace_back();
    path_ = {solution_.twins[letter]};
    solution_.is_one_line = false;
    is_in_prose_ = true;
    return true;
  }

  bool take_punctuation() {
    const char c = rest_[0];
    if (!is_blank(c) && !contains("()[]{},;/\".", c) && !rest_.starts_with("…")) return false;
    take(character_at(rest_, 0).size());
    is_at_line_start_ = c == '\n' || (is_at_line_start_ && (is_blank(c) || c == '"'));
    is_after_break_ |= contains(",;\n", c);
    if (c == '(' || c == '[') {
      if (saved_.size() < max_variation_depth) saved_.push_back(path_);
      coming_.is_aside = true;
    } else if ((c == ')' || c == ']') && !saved_.empty()) {
      path_ = std::move(saved_.back());
      saved_.pop_back();
      coming_ = {};
      is_in_prose_ = false;
    } else if (c == '/' || c == ',') {
      // In "1.Ra6, bxa6" a comma parts the two sides' moves.
      const bool owes_answer =
          path_.size() > 2 && solution_.turns[path_.end()[-2]].words.size() > last().words.size();
      joins_ = c == '/' ||
               (has_numbers_ && (last().ply % 2 == 1 || last().has_mate_sign || owes_answer));
      coming_.is_after_comma = c == ',';
    } else if ((c == '.' || !is_ascii(c)) && coming_.is_numbered) {
      coming_.ply |= 1;
    }
    return true;
  }

  bool take_number() {
    const std::size_t digits = std::min(rest_.find_first_not_of("0123456789"), rest_.size());
    const std::string_view after = rest_.substr(digits, 4);
    const bool has_dots = trim(after).starts_with('.') || trim(after).starts_with("…");
    if (digits == 0 || digits > 5 || rest_[0] == '0') return false;
    std::string_view words = rest_.substr(digits);
    const bool is_bare = (after.empty() || is_blank(after[0])) &&
                         (is_pgn_ || looks_like_move(mansuba::take_word(words)));
    if (!has_dots && !is_bare) return false;
    coming_.ply = 2 * (static_cast<int>(*parse_integer(take(digits))) - 1);
    if (rest_.starts_with(" .")) take(1);
    if (rest_.starts_with('.')) take(1);
    // German magazines write "1.- Kb8" for "1...Kb8".
    words = rest_;
    if (!is_pgn_ && is_one_of(mansuba::take_word(words), "- – —")) {
      rest_ = words;
      coming_.ply |= 1;
    }
    coming_.is_numbered = has_numbers_ = true;
    is_in_prose_ = joins_ = is_at_line_start_ = false;
    return true;
  }

  [[nodiscard]] std::size_t word_length() const {
    std::size_t length = 1;
    for (; length < rest_.size(); ++length) {
      const std::string_view next = rest_.substr(length);
      if (is_fairy_ && effect_size(next) > 0 && rest_[0] != '$') {
        length += effect_size(next) - 1;
        continue;
      }
      // A promotion may be written e8(Q) or e8/Q.
      const bool promotes = is_digit(rest_[length - 1]) && next.size() > 1 && is_upper(next[1]) &&
                            (next.size() == 2 || !(is_letter(next[2]) || is_digit(next[2]) ||
                                                   contains("~:*", next[2])));
      if (promotes && next[0] == '(' && next.size() > 2) length += 2;
      if (promotes && contains("(/", next[0])) continue;
      if (rest_[0] == '$' ? !is_digit(next[0])
                          : is_blank(next[0]) || contains("()[]{},;/\"$", next[0]) ||
                                next.starts_with("..") || next.starts_with("…"))
        break;
    }
    return length;
  }

  void take_word() {
    is_at_line_start_ = false;
    if (take_prefix(rest_, "1/2-1/2")) return;
    const std::string_view word = take(word_length());
    const std::string lower = lowercase(word.substr(0, word.find_first_of(":.", 2)));
    if (word[0] == '$') {
      last().is_try |= is_one_of(word, "$2 $4 $6");
      annotate(word);
    } else if (is_null_move(word) || contains(word, '~') || lower == "any") {
      solution_.has_prose |= !is_null_move(word);
      if (!is_in_prose_) add_move(lower == "any" ? "~" : word);
    } else if (has_square(word) && !is_in_prose_) {
      add_move(word);
    } else if (!is_result(word) && !read_keyword(lower) && !read_marks(word)) {
      const bool needs_move = coming_.is_numbered || is_pgn_ || !has_numbers_;
      if (!is_in_prose_ && (looks_like_move(word) || (needs_move && !word.ends_with(':'))))
        return add_move(word);
      solution_.has_prose = is_in_prose_ = true;
    }
  }

  bool read_keyword(std::string_view word) {
    if (is_one_of(word, "threat threats threatens threatening thr drohung droht dr menace >")) {
      coming_.is_threat = true;
    } else if (is_one_of(word, "but aber mais")) {
      coming_.is_refutation = true;
    } else if (is_one_of(word, "try tries not verführung essai")) {
      coming_.is_try = true;
    } else if (is_one_of(word, "cook cooks cooked")) {
      coming_.is_cook = true;
    } else if (is_one_of(word, "or and")) {
      joins_ = true;
    } else if (!is_one_of(word,
                          "zugzwang zz waiting block blocus mate ch ep e.p etc solution key "
                          "intention set play dual n tn")) {
      return false;
    }
    solution_.has_prose = true;
    return true;
  }

  /// Signs that stand apart from their move, or end it. Says whether `word` is nothing else.
  bool read_marks(std::string_view word) {
    if (!is_remark(word)) return false;
    constexpr std::array glyphs{"!", "?", "!!", "??", "!?", "?!"};
    const std::size_t start = std::min(word.find_first_of("!?"), word.size());
    const std::string_view judgement = word.substr(start, word.find_last_of("!?") + 1 - start);
    const auto glyph = std::find(glyphs.begin(), glyphs.end(), judgement);
    if (glyph != glyphs.end()) annotate(concat('$', glyph - glyphs.begin() + 1));
    last().is_try |= judgement.starts_with('?');
    last().has_mate_sign |= contains(word, '#');
    return true;
  }

  /// Takes the path back to where the coming turn branches off, and gives its ply.
  int place_next_turn() {
    int ply = last().ply + 1;
    if (coming_.is_numbered) {
      ply = coming_.ply;
    } else if (coming_.is_refutation && path_.size() > 1) {
      ply = solution_.turns[path_[1]].ply + 1;
    } else if (coming_.is_threat || (coming_.is_aside && !is_pgn_ && last().ply % 2 == 0)) {
      ply = last().ply + 2;
    } else if (coming_.is_aside) {
      ply = std::max(last().ply, 0);
    }
    while (path_.size() > 1 && last().ply >= ply) path_.pop_back();
    return ply;
  }

  /// In "1.Ra6! bxa6 2.b7#, Bc7 2.Rxa7#" only the number after a defence says where it belongs.
  void number_by_answer(std::string_view word) {
    if (is_pgn_ || coming_.is_numbered || coming_.is_aside || coming_.is_refutation ||
        coming_.is_threat || contains(word, '#') || last().ply < 2 || last().ply % 2 == 1 ||
        !(is_after_break_ || last().has_mate_sign))
      return;
    for (const std::string_view next : split_words(
             rest_.substr(0, std::min<std::size_t>(rest_.find_first_of(";#\n"), 100)), ",/")) {
      const auto number = parse_integer(next.substr(0, next.find('.')));
      if (!number) continue;
      if (number < 2 || number > last().ply / 2 + 1 || contains(next, "..")) return;
      coming_.ply = 2 * static_cast<int>(*number) - 3;
      coming_.is_numbered = true;
      coming_.is_after_comma = joins_ = false;
      return;
    }
  }

  void add_move(std::string_view word) {
    number_by_answer(word);
    is_after_break_ = false;
    const std::size_t signs =
        std::min(word.find_first_of("!?#+", word.find_last_of("])") + 1), word.size());
    const bool adds_refutation =
        last().is_refutation && !coming_.is_numbered && contains(word, '!');
    if ((std::exchange(joins_, false) || adds_refutation) && !last().words.empty()) {
      last().words.emplace_back(word);
      coming_.is_after_comma = solution_.is_one_line = false;
    } else {
      coming_.ply = place_next_turn();
      coming_.words = {std::string(word)};
      solution_.is_one_line &= last().next.empty();
      last().next.push_back(solution_.turns.size());
      path_.push_back(solution_.turns.size());
      solution_.turns.push_back(std::exchange(coming_, {}));
    }
    if (signs < word.size()) read_marks(word.substr(signs));
  }

  std::string_view rest_;
  bool is_pgn_;
  bool is_fairy_;
  WrittenSolution solution_;
  Path path_{0};
  std::vector<Path> saved_;
  /// What is known of the next turn before its move is read.
  WrittenTurn coming_;
  bool has_numbers_ = false;
  bool is_at_line_start_ = true;
  /// Up to the next move number, words are no moves.
  bool is_in_prose_ = false;
  /// The next move is an alternative to the last.
  bool joins_ = false;
  /// A comma, a semicolon or the end of a line has come since the last move.
  bool is_after_break_ = false;
};

}  // namespace

std::vector<std::string> WrittenSolution::main_line() const {
  std::vector<std::string> words;
  for (const WrittenTurn* turn = turns.data(); !turn->next.empty();)
    words.push_back((turn = &turns[turn->next.front()])->words.front());
  return words;
}

WrittenSolution read_solution(std::string_view text, Dialect dialect, bool is_fairy) {
  if (dialect == Dialect::pgn || (!contains(text, '(') && !is_fairy))
    return SolutionReader(text, dialect, is_fairy).read();
  // "Q(x)a4" takes after some defences.
  std::string plain = replaced(replaced(std::string(text), "(x)", "x"), "(:)", ":");
  for (const auto& [apart, joined] :
       {std::pair{" ep.[", "["}, {" ep.=", "="}, {" [+", "[+"}, {" (+", "(+"}, {"→", "->"}}) {
    if (is_fairy) plain = replaced(std::move(plain), apart, joined);
  }
  return SolutionReader(plain, dialect, is_fairy).read();
}

}  // namespace mansuba::notation
