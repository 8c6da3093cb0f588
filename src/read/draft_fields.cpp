// What each field of a record adds to its draft.
#include <algorithm>

#include "mansuba/audit.hpp"
#include "model/conditions.hpp"
#include "model/vocabulary.hpp"
#include "model/written_move.hpp"
#include "read/draft.hpp"

namespace mansuba::read {

using notation::Meaning;

namespace {

constexpr std::size_t max_twins = 1000;
constexpr std::size_t max_moves = 1000;

[[noreturn]] void refuse_more_twins() {
  throw InputError(concat("the problem has more than the limit of ", max_twins, " twins"));
}

int clamped(std::int64_t number, int least) {
  return static_cast<int>(std::clamp<std::int64_t>(number, least, 1'000'000));
}

bool is_our_verdict(std::string_view text) {
  const auto words = split_words(text);
  return std::all_of(words.begin(), words.end(), [](std::string_view word) {
    return std::count(verdict_names.begin(), verdict_names.end(), word) != 0;
  });
}

bool changes_nothing(std::string_view twin) {
  const std::string words = lowercase(join(split_words(twin, "."), ""));
  return words.empty() || is_one_of(words, "diagram diagramm diagramme diag asdiagram seediagram");
}

}  // namespace

void Draft::add(Meaning meaning, Note&& field) {
  if (meaning == Meaning::none) return keep(std::move(field));
  const std::string& text = field.text;
  const std::optional<std::int64_t> number = parse_integer(text);
  ChessPuzzle& chess = puzzle();
  switch (meaning) {
    case Meaning::stipulation: return number ? state_length(field.name, text, 1) : state(text);
    case Meaning::length: return state_length(field.name, text, 1);
    // A side that is mated already leaves nothing to check.
    case Meaning::mated_in: return number == 0 ? void() : state_length(field.name, text, -1);
    case Meaning::help_plies:
      if (number < 1) throw InputError(concat("hm needs a number of plies, not ", quote(text)));
      turn_starts = true;
      return stipulate({.play = problem::Play::help, .plies = clamped(*number, 1)}, Wording::hm);
    case Meaning::within:
      if (number < 1 || number > mate::longest_mate)
        throw InputError(
            ErrorCode::out_of_range,
            concat("within needs a length from 1 to ", mate::longest_mate, ", not ", quote(text)));
      chess.within = number;
      return;
    case Meaning::keys: return state_moves(text, chess.claims.keys);
    case Meaning::avoided: return state_moves(text, chess.claims.avoided);
    case Meaning::solutions: return state_counts(text);
    case Meaning::twins: return state_twins(text);
    case Meaning::duplex:
    case Meaning::half_duplex: return state_duplex(field, meaning == Meaning::half_duplex);
    case Meaning::conditions:
      if (!is_one_of(lowercase(join(split_words(text), "")),
                     "- none no false 0 orthodox standard chess normal classical fromposition"))
        add_condition(text.empty() ? field.name : text);
      return;
    case Meaning::options: return read_options(text, *this);
    case Meaning::version:
      if (number != 1)
        throw InputError(ErrorCode::unsupported,
                         concat("this release cannot read problems of format ", quote(text)));
      chess.claims.are_computed = true;
      return;
    default: return add_text(meaning, std::move(field));
  }
}

/// These fields change no problem, so a value that makes no sense in one is kept as a note.
void Draft::add_text(Meaning meaning, Note&& field) {
  const std::string& text = field.text;
  const std::optional<std::int64_t> number = parse_integer(text);
  const bool names_side = meaning == Meaning::turn && !turn_;
  const std::string side = names_side ? lowercase(text) : "";
  if (meaning == Meaning::id && origin_.id.empty()) {
    add_title(origin_.id = text, Title::id);
  } else if (is_one_of(side, "w white b black")) {
    turn_ = side[0] == 'w' ? Color::white : Color::black;
  } else if (meaning == Meaning::themes && record_.themes.empty()) {
    record_.themes = join(split_words(text, ",[]'"), " ");
  } else if (meaning == Meaning::rating && number) {
    record_.rating = number;
  } else if (meaning == Meaning::author || meaning == Meaning::source) {
    (meaning == Meaning::author ? record_.authors : record_.sources).push_back(text);
  } else if (meaning == Meaning::solution && !number && puzzle().claims.solution.empty()) {
    puzzle().claims.solution = text;
  } else if (meaning == Meaning::halfmove_clock && number) {
    puzzle().counters.halfmove_clock = clamped(*number, 0);
  } else if (meaning == Meaning::move_number && number) {
    puzzle().counters.move_number = clamped(*number, 1);
  } else if (meaning != Meaning::result || !is_our_verdict(text)) {
    if (meaning == Meaning::title || names_side) add_title(text, Title::name);
    keep(std::move(field));
  }
}

void Draft::state_length(std::string_view name, std::string_view text, int sign) {
  const auto moves = parse_integer(text.substr(text.starts_with('#') ? 1 : 0));
  if (!moves) throw InputError(concat(name, " needs a number of moves, not ", quote(text)));
  stipulate({.plies = 2 * sign * clamped(*moves, -1'000'000) - 1}, Wording::dm);
}

void Draft::state_moves(std::string_view text, std::vector<std::string>& moves) {
  for (std::string_view word : split_words(text, ",")) {
    if (word.find_first_not_of("+#!?") == npos || word == "e.p.") continue;
    if (word.starts_with("1."))
      word.remove_prefix(std::min(word.find_first_not_of('.', 1), word.size()));
    if (word.starts_with('#')) {
      state_length("bm", word, 1);
    } else if (!word.empty()) {
      moves.emplace_back(word);
    }
    if (moves.size() > max_moves)
      throw InputError(ErrorCode::out_of_range, concat("the record names more than the limit of ",
                                                       max_moves, " first moves"));
  }
}

/// One number for all parts, one for each, or each after its twin's letter.
void Draft::state_counts(std::string_view text) {
  std::string label;
  for (const std::string_view word : split_words(text, ",;+/(")) {
    if (word.size() == 2 && is_letter(word[0]) && word[1] == ')') {
      label = lowercase(word.substr(0, 1));
    } else if (const auto count = problem::count_in(word); count && label.empty()) {
      counts_.push_back(*count);
      white_starts |= word.starts_with("0.");
    } else if (count) {
      puzzle().claims.twin_counts[label] = *count;
    } else if (!is_one_of(replaced(problem::folded(word), ".", ""), problem::solutions_words)) {
      throw InputError(concat("the number of solutions cannot be read at ", quote(word)));
    }
  }
}

void Draft::state_twins(std::string_view text) {
  if (is_one_of(lowercase(text), "- none no false")) return;
  problem::Phrase phrase = read_phrase(concat("twin ", text), problem::Setting::field);
  std::erase(phrase.twins, problem::LabelledTwin{});
  take(phrase, Wording::stip);
}

void Draft::add_remark(std::string_view text) {
  constexpr std::size_t longest = 200;
  if (text.size() > longest) return;
  if (problem::fairy_word_in(text)) {
    if (const auto phrase = whole_fairy_phrase(text); phrase && !stipulation_)
      return take(*phrase, Wording::title);
    if (are_conditions(text)) return add_condition(text);
    if (split_words(text, ",").size() <= 3) return suspect(text);
  }
  // Only a twin could still count, and that has a label or more than one word.
  if (stipulation_ && text.find_first_of(" ):.") == npos) return;
  const std::optional<problem::Phrase> phrase = whole_phrase(text);
  // "Mate in 3" may be anyone's opinion, and changes no rule.
  const bool poses =
      phrase && phrase->stipulation && !is_direct_mate(*phrase->stipulation) && !stipulation_;
  if (poses ||
      (phrase && twins_.empty() && !phrase->twins.empty() && is_twin(phrase->twins.back().changes)))
    take(*phrase, Wording::title);
}

/// A comment may be part of the problem. So may any other field that is a second twin, but for
/// those in which we name the part that a record is.
void Draft::read_remarks() {
  for (const Note& note : record_.notes) {
    const std::size_t bracket = note.text.find(')');
    const bool has_label = bracket > 0 && bracket < 3 && to_lower(note.text[bracket - 1]) == 'b';
    if (!has_label && !contains("cCrRnNbB", note.name[0])) continue;
    const std::string name = lowercase(note.name);
    if (notation::is_comment_opcode(name) ||
        is_one_of(name, "comment comments remark remarks note notes bemerkung") ||
        (has_label && !is_one_of(name, "part all_parts rejected caption heading movetext")))
      add_remark(note.text);
  }
}

void Draft::add_twin(problem::LabelledTwin twin) {
  // A solution may repeat its twin's line.
  const auto is_it = [&twin](const problem::LabelledTwin& other) {
    return other.label == twin.label;
  };
  const auto earlier =
      twin.label.size() == 1 ? std::find_if(twins_.begin(), twins_.end(), is_it) : twins_.end();
  if (earlier != twins_.end() &&
      (twin.changes.empty() || is_same_ignoring_case(twin.changes, earlier->changes)))
    return;
  if (twins_.size() > max_twins + 1) refuse_more_twins();
  twins_.push_back(std::move(twin));
}

void Draft::settle_twins() {
  problem::Problem& composed = problem();
  std::map<std::string, std::string> labelled;
  for (const auto& [label, changes, count] : twins_) {
    const bool is_diagram = label == "a" && changes_nothing(changes);
    if (label == "zero" || (label == "a" && !is_diagram && !composed.zero_position)) {
      if (!composed.twins.empty() || std::exchange(composed.zero_position, true))
        throw InputError("a zero-position must come before all other twins");
    }
    if (!is_diagram && (label != "zero" || !changes.empty())) {
      const problem::Twin twin =
          read_twin(changes, composed, options_.language != nullptr ? options_.language : letters);
      const auto [same, is_new] = labelled.emplace(label, to_string(twin));
      if (label.size() == 1 && !is_new && same->second == to_string(twin)) continue;
      composed.twins.push_back(twin);
    }
    const std::string name = problem::part_name(
        composed.twins.size() - (composed.zero_position && !composed.twins.empty() ? 1 : 0));
    if (label.size() == 1 && label != name)
      throw InputError(concat("the twin ", label, ") stands where ", name, ") is due"));
    if (count) puzzle().claims.twin_counts[name] = *count;
  }
  if (composed.twins.size() > max_twins) refuse_more_twins();
}

void Draft::settle_conditions() {
  problem::Problem& composed = problem();
  const auto name_of = [](const problem::FairyName& condition) { return condition.name; };
  for (const std::string& text : suspects_) {
    const std::string stated =
        concat(join(composed.conditions, " ", name_of), ' ',
               join(composed.twins, " ", [](const auto& twin) { return to_string(twin); }));
    if (const auto word = fairy::unexplained_word_in(text, stated, is_fairy(composed)))
      throw InputError(ErrorCode::unsupported,
                       concat(quote(*word),
                              " may be a condition or a fairy piece, but the problem "
                              "does not state it"))
          .advising("write a condition after the stipulation, as in h#2 Circe");
  }
  // A FEN cannot say this where the rooks are away.
  for (const int side : {0, 1}) {
    std::string& words = puzzle().options.words;
    if (composed.has_king_moved[side] && is_fairy(composed))
      words += concat(words.empty() ? "" : " ", "NoCastling ", square_name(4 + 56 * side));
  }
}

void Draft::state_duplex(const Note& field, bool is_half) {
  const std::string value = lowercase(field.text);
  if (is_one_of(value, "0 - no false nein non")) return;
  if (!value.empty() && !is_one_of(value, "1 yes true ja oui half"))
    throw InputError(concat(field.name, " is yes, no or half, not ", quote(field.text)));
  (is_half || value == "half" ? puzzle().is_half_duplex : is_duplex) = true;
}

}  // namespace mansuba::read
