#include "read/draft.hpp"

#include <algorithm>

#include "mansuba/mate.hpp"
#include "model/conditions.hpp"
#include "model/written_move.hpp"
#include "notation/san.hpp"
#include "notation/solution_text.hpp"

namespace mansuba::read {
namespace {

using problem::Phrase;
using problem::Setting;
using problem::Stipulation;

/// Lichess has one theme for all mates of this length or more.
constexpr int longest_theme = 5;
/// How far to look when a record says "five or more" and its moves do not say how many.
constexpr int open_ended_limit = 8;

/// A FEN is English unless it has letters that only the named language has.
std::string in_english(std::string_view placement, const Language* language) {
  const auto is_foreign = [](char c) { return is_letter(c) && role_from_letter(c) == Role::none; };
  std::string text(placement);
  if (std::none_of(text.begin(), text.end(), is_foreign)) return text;
  const std::string masked = notation::with_fairy_men_masked(placement);
  const auto is_unknown = [&](char c) { return is_foreign(c) && to_lower(c) != 'g'; };
  if (std::none_of(masked.begin(), masked.end(), is_unknown)) return text;
  for (char& c : text) {
    if (masked[&c - text.data()] != c || to_lower(c) == 'g') continue;
    const Role role = language == nullptr ? Role::none : language->role_of(to_upper(c));
    if (role != Role::none) {
      c = piece_letter({role, is_upper(c) ? Color::white : Color::black});
    } else if (is_foreign(c)) {
      throw InputError(ErrorCode::unsupported,
                       concat("the unknown or fairy piece ", quote(concat(c)), " is not supported"))
          .advising("write a fairy man as (wCA), and for German or French letters give --language");
    }
  }
  return text;
}

std::vector<std::string> main_line_of(const Claims& claims) {
  const bool is_pgn = claims.solution.empty();
  return read_solution(is_pgn ? claims.movetext : claims.solution,
                       is_pgn ? notation::Dialect::pgn : notation::Dialect::printed)
      .main_line();
}

/// Whether all of a printed solution starts "1...".
bool starts_with_reply(const std::string& solution) {
  const auto written = read_solution(solution, notation::Dialect::printed);
  const std::vector<std::size_t>& firsts = written.turns.front().next;
  return !firsts.empty() &&
         std::all_of(firsts.begin(), firsts.end(),
                     [&written](std::size_t first) { return written.turns[first].ply % 2 == 1; });
}

bool says_black_moves(std::string_view title) {
  const std::string lower = lowercase(title);
  return contains(lower, "black to ") || contains(lower, "black moves");
}

}  // namespace

std::optional<Phrase> whole_phrase(std::string_view text) {
  try {
    Phrase phrase = read_phrase(text, Setting::field);
    // In "B) Loyd" the letter names a problem.
    if (phrase.twins.size() == 1 && is_upper(text[0]) && text.find(')') == 1 &&
        !notation::has_square(phrase.twins[0].changes) && !is_twin(phrase.twins[0].changes) &&
        !contains(lowercase(text), "diag"))
      return std::nullopt;
    const bool says_something =
        phrase.stipulation || phrase.mover || phrase.count || phrase.men || phrase.is_duplex ||
        phrase.is_half_duplex || !phrase.twins.empty() || contains(phrase.marks, 'C') ||
        (contains(phrase.marks, '*') && text.size() > 3 && !contains(text, '*'));
    // "White to play and win" is said of any tactic.
    const bool is_caption =
        phrase.stipulation && is_study(*phrase.stipulation) && phrase.is_in_words;
    if (says_something && phrase.unknown.empty() && !phrase.is_range && !is_caption) return phrase;
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): as a title it gets a warning
  }
  return std::nullopt;
}

std::optional<Phrase> whole_fairy_phrase(std::string_view text) try {
  Phrase phrase = read_phrase(text, Setting::field);
  if (phrase.stipulation && !phrase.is_range && are_conditions(join(phrase.unknown, " ")))
    return phrase;
  return std::nullopt;
} catch (const InputError&) {
  return std::nullopt;
}

bool are_conditions(std::string_view text) {
  return !take_conditions(text, fairy::Names::whole).empty() && trim(text).empty();
}

bool is_twin(std::string_view changes) try {
  problem::Problem empty;
  return !read_twin(changes, empty, nullptr).changes.empty();
} catch (const InputError&) {
  return false;
}

std::string without_markup(std::string_view text) {
  std::string plain;
  bool is_after_tag = false;
  while (!text.empty()) {
    const std::size_t end =
        text.starts_with('<') && text.size() > 2 && (is_letter(text[1]) || text[1] == '/')
            ? text.substr(0, 100).find('>')
            : std::string_view::npos;
    if (end != std::string_view::npos) {
      is_after_tag = !plain.empty();
      text.remove_prefix(end + 1);
      continue;
    }
    if (is_after_tag) plain += ", ";
    is_after_tag = false;
    plain += text.front();
    text.remove_prefix(1);
  }
  return plain;
}

std::optional<int> themed_length(std::string_view themes) {
  std::optional<int> length;
  for (const std::string_view theme : split_words(themes, ",[]'")) {
    if (to_lower(theme[0]) != 'm' || !is_same_ignoring_case(theme.substr(0, 4), "mate")) continue;
    if (theme.size() == 4 && !length) length = 0;
    if (!is_same_ignoring_case(theme.substr(4, 2), "in")) continue;
    const std::int64_t moves = parse_integer(theme.substr(6)).value_or(0);
    if (moves < 1 || moves > mate::longest_mate)
      throw InputError(concat("unknown theme ", quote(theme)));
    length = static_cast<int>(moves);
  }
  return length;
}

Draft::Draft(const ReadOptions& options, Origin& origin) : options_(options), origin_(origin) {
  problem().diagram.castling.fill(true);
  problem().leaves_castling_open = problem().leaves_en_passant_open = true;
  puzzle().language = options.language;
}

void Draft::place(const notation::FenFields& fen) {
  const std::string placement = in_english(fen.placement, options_.language);
  notation::FenFields english_fen = fen;
  english_fen.placement = placement;
  problem().diagram = notation::setup_of(english_fen);
  puzzle().counters = fen.counters;
  states_castling_ = fen.has_castling();
  problem().leaves_castling_open = !states_castling_;
  problem().leaves_en_passant_open = !fen.has_en_passant();
  if (fen.has_turn()) turn_ = fen.setup.turn;
}

void Draft::place(const CountedPosition& start) {
  problem().diagram = start.position.setup();
  puzzle().counters = start.counters;
  problem().leaves_castling_open = problem().leaves_en_passant_open = false;
  turn_ = start.position.turn();
}

void Draft::stipulate(const Stipulation& stipulation, Wording wording) {
  if (stipulation_.value_or(stipulation) != stipulation) {
    const bool are_mates = is_direct_mate(*stipulation_) && is_direct_mate(stipulation);
    throw InputError(concat("the record states two different ",
                            are_mates ? "lengths, " : "stipulations, ", to_string(*stipulation_),
                            " and ", to_string(stipulation)));
  }
  stipulation_ = stipulation;
  puzzle().wording = std::max(puzzle().wording, wording);
}

void Draft::state(std::string_view text) {
  const Phrase phrase = read_phrase(text, Setting::field);
  if (phrase.is_range) throw InputError(concat(quote(text), " states no single length"));
  const auto has_sign = [](const std::string& word) { return word.find_first_of("#=+") != npos; };
  const bool is_all_there_is = !stipulation_ && !options_.stipulation && !phrase.unknown.empty() &&
                               !problem::fairy_word_in(text);
  if (!phrase.stipulation &&
      (is_all_there_is || std::any_of(phrase.unknown.begin(), phrase.unknown.end(), has_sign)))
    throw InputError(ErrorCode::unsupported,
                     concat("the stipulation ", quote(trim(text)), " is not supported",
                            trim(text).size() > 40 ? ", at " + quote(phrase.unknown.front()) : ""))
        .advising(std::string(problem::known_stipulations));
  take(phrase, Wording::stip);
}

void Draft::take(const Phrase& phrase, Wording wording) {
  if (phrase.stipulation) stipulate(*phrase.stipulation, wording);
  if (phrase.language != nullptr && letters == nullptr) letters = phrase.language;
  if (phrase.mover) mover_ = phrase.mover;
  if (phrase.men) men_ = phrase.men;
  if (phrase.count && !counts_.empty() && counts_ != std::vector{*phrase.count})
    throw InputError(
        concat("the record counts both ", counts_.front(), " and ", *phrase.count, " solutions"));
  if (phrase.count) counts_ = {*phrase.count};
  puzzle().marks += phrase.marks;
  puzzle().is_half_duplex |= phrase.is_half_duplex;
  is_duplex |= phrase.is_duplex;
  for (const std::string& word : phrase.unknown) add_condition(word);
  for (const problem::LabelledTwin& twin : phrase.twins) add_twin(twin);
}

void Draft::add_title(std::string_view text, Title title) {
  if (!contains(text, "://")) titles_.emplace_back(without_markup(text), title);
}

/// The attacker's moves in the stated line, if it ends in mate, and otherwise 0.
int Draft::length_of_mating_line() {
  const std::vector<std::string> words = main_line_of(puzzle().claims);
  Setup setup = problem().diagram;
  setup.turn = turn_.value_or(mover_.value_or(Color::white));
  if (words.empty() || is_fairy(problem())) return 0;
  CountedPosition end{Position(setup)};
  std::vector<std::string> doubts;
  const std::vector<std::string_view> views(words.begin(), words.end());
  const std::vector<Move> line =
      notation::read_line(end.position, views, options_.language, doubts).moves;
  for (const Move move : line) end.play(move);
  return line.size() % 2 == 1 && end.position.is_checkmate() ? static_cast<int>(line.size() + 1) / 2
                                                             : 0;
}

void Draft::read_fairy_title(const std::string& text, Title title, const Phrase& phrase) {
  const std::optional<Phrase> whole = whole_fairy_phrase(text);
  if (whole && (!stipulation_ || stipulation_ == phrase.stipulation)) {
    take(*whole, Wording::title);
  } else if (phrase.stipulation || title != Title::other) {
    suspect(text);
  }
}

void Draft::read_titles() {
  std::vector<Phrase> sure;
  std::optional<Stipulation> doubtful;
  for (const auto& [text, title] : titles_) {
    const std::optional<std::string> fairy = problem::fairy_word_in(text);
    const bool is_needed = fairy || !stipulation_ || !turn_;
    const Phrase phrase = is_needed ? read_phrase(text, Setting::title) : Phrase{};
    if (fairy) read_fairy_title(text, title, phrase);
    if (!turn_ && says_black_moves(text)) mover_ = Color::black;
    if (!phrase.stipulation || stipulation_ || fairy) continue;
    const bool is_mate_in_signs = is_direct_mate(*phrase.stipulation) && !phrase.is_in_words;
    if (title == Title::id && is_mate_in_signs) continue;
    // A length that may be a mere number counts only if the stated solution is a mate in just that.
    if (phrase.is_range ||
        (phrase.may_be_a_number && 2 * length_of_mating_line() - 1 != phrase.stipulation->plies)) {
      doubtful = phrase.stipulation;
    } else {
      sure.push_back(phrase);
      if (phrase.may_be_a_number) sure.back().unknown.clear();
    }
  }
  const auto differs = [&sure](const Phrase& other) {
    return other.stipulation != sure[0].stipulation;
  };
  if (std::any_of(sure.begin(), sure.end(), differs))
    return warn("the titles state different lengths, so none is checked");
  for (const Phrase& phrase : sure) take(phrase, Wording::title);
  if (sure.empty() && doubtful)
    warn(concat("a title may state the length ", to_string(*doubtful),
                ", but not clearly, so it is not checked"));
}

/// A heading such as "Selfmate" over "#2" may mean s#2, or may be left from other problems.
void Draft::check_genre() const {
  const Wording wording = std::get<ChessPuzzle>(record_.puzzle).wording;
  if (!stipulation_ || wording > Wording::stip) return;
  const auto check = [this](std::string_view text) {
    if (const auto genre = problem::other_genre_in(text, *stipulation_))
      throw InputError(
          ErrorCode::invalid_puzzle,
          concat(quote(*genre), " does not go with the stipulation ", to_string(*stipulation_)))
          .advising("write the whole stipulation in one place, as in s#2 or ser-h#4");
  };
  check(heading_);
  for (const auto& [text, title] : titles_) {
    if (title != Title::id || wording == Wording::stip) check(text);
  }
}

void Draft::read_themes() {
  if (record_.themes.empty()) return;
  const int length = stipulation_ ? 0 : themed_length(record_.themes).value_or(0);
  if (length == longest_theme) {
    const int written = static_cast<int>(main_line_of(puzzle().claims).size() + 1) / 2;
    const int most =
        written >= longest_theme ? std::min(written, mate::longest_mate) : mate::longest_mate;
    puzzle().claims.fewest_moves = longest_theme;
    if (written < longest_theme && !puzzle().within) puzzle().within = open_ended_limit;
    stipulate({.plies = 2 * most - 1}, Wording::title);
  } else if (length > 0) {
    stipulate({.plies = 2 * length - 1}, Wording::title);
  } else if (!contains(record_.themes, "mateIn")) {
    add_title(record_.themes, Title::name);
  }
}

/// What the record states of its solution is about its own stipulation and twins.
void Draft::take_options() {
  if (options_.stipulation) {
    const std::optional<Stipulation> own = std::exchange(stipulation_, std::nullopt);
    turn_starts = false;
    puzzle().wording = Wording::none;
    state(*options_.stipulation);
    if (!stipulation_)
      throw InputError(ErrorCode::unsupported,
                       concat(quote(*options_.stipulation), " is no stipulation"));
    Claims& claims = puzzle().claims;
    const std::string moves =
        concat(join(claims.keys, " "), ' ', claims.solution, ' ', claims.movetext);
    if (own && own != stipulation_) {
      if (!trim(moves).empty()) keep({"stated_for", concat(to_string(*own), ": ", trim(moves))});
      claims = {};
    }
  }
  if (!options_.twins.empty()) {
    problem().twins.clear();
    problem().zero_position = false;
    puzzle().claims.twin_counts.clear();
    twins_.clear();
    for (const std::string& twin : options_.twins) state_twins(twin);
  }
  is_duplex |= options_.duplex;
}

void Draft::settle_stipulation() {
  ChessPuzzle& chess = puzzle();
  Claims& claims = chess.claims;
  chess.options.set_play |= contains(chess.marks, '*');
  claims.is_movetext_a_claim =
      !claims.movetext.empty() && (stipulation_ || length_of_mating_line() > 0);
  if (!stipulation_) return;
  const bool is_mate = is_direct_mate(*stipulation_) && stipulation_->plies % 2 != 0;
  if (is_mate && stipulation_->plies < 0) {
    claims.neither_mates = stipulation_->plies == -1;
    if (!claims.neither_mates) claims.mated_in = -(stipulation_->plies + 1) / 2;
    return;
  }
  // A direct mate may be stated longer than any search goes.
  if (!is_mate) validate(*stipulation_);
  chess.problem.stipulation = *stipulation_;
  // As in Popeye, a series is shortened too, and White may then mate at once.
  const auto start_late = [&](Stipulation& stipulation) {
    const bool is_help = is_helped(stipulation) && !is_proof_game(stipulation);
    if (!white_starts || (!stipulation.series && (!is_help || stipulation.plies % 2 != 0))) return;
    if (--stipulation.plies == 1 && is_help) stipulation.series = false;
    chess.options.set_play |= stipulation.series && is_help;
    validate(stipulation);
  };
  start_late(chess.problem.stipulation);
  for (problem::Twin& twin : chess.problem.twins) {
    for (problem::Change& change : twin.changes) start_late(change.stipulation);
  }
}

void Draft::settle_roles() {
  problem::Problem& composed = problem();
  if (is_proof_game(composed.stipulation)) {
    composed.diagram.turn = composed.stipulation.plies % 2 == 0 ? Color::white : Color::black;
    if (is_duplex || puzzle().is_half_duplex)
      throw InputError(ErrorCode::unsupported, "a proof game has no duplex");
    return;
  }
  // A study is White's task, whoever is to move.
  if (is_study(composed.stipulation)) {
    const Color role = puzzle().is_half_duplex && !is_duplex ? Color::black : Color::white;
    const bool is_late = composed.after_key || starts_with_reply(puzzle().claims.solution);
    const Color starter = turn_.value_or(mover_.value_or(is_late ? opponent(role) : role));
    composed.after_key = starter != role && mover_.value_or(starter) == starter;
    turn_starts = false;
  }
  const Color usual = composed.after_key && is_forced(composed.stipulation)
                          ? Color::black
                          : first_mover(composed.stipulation, Color::white);
  // Diagrams of helpmates are saved with either side to move, so there it says nothing.
  const bool is_fixed = is_helped(composed.stipulation) && !turn_starts;
  const Color starter = is_fixed ? usual : turn_.value_or(mover_.value_or(usual));
  if (mover_.value_or(starter) != starter)
    throw InputError(
        ErrorCode::invalid_puzzle,
        concat("the words are about ", color_name(*mover_), ", but ", color_name(starter),
               " starts by the ", is_fixed ? "stipulation" : "FEN"));
  const Color role = starter == usual ? Color::white : Color::black;
  composed.diagram.turn = starter;
  composed.roles = {puzzle().is_half_duplex && !turn_starts && !is_duplex ? opponent(role) : role};
  if (is_duplex) composed.roles.push_back(opponent(role));
}

void Draft::settle_counts() {
  const problem::Problem& composed = problem();
  if (composed.zero_position && composed.twins.empty())
    throw InputError("a zero-position needs a twin");
  const std::size_t positions = composed.twins.size() + (composed.zero_position ? 0 : 1);
  if (counts_.size() == 1) {
    puzzle().claims.count = counts_.front();
  } else if (!counts_.empty() && counts_.size() != positions) {
    throw InputError(concat("the record has ", counts_.size(), " numbers of solutions for ",
                            count_of(positions, "position")));
  }
  for (std::size_t i = 0; counts_.size() > 1 && i < positions; ++i)
    puzzle().claims.twin_counts[problem::part_name(i)] = counts_[i];
}

void Draft::check_board() {
  const problem::Problem& composed = problem();
  if (const std::array<int, 2> men = men_ ? count_men(composed.diagram) : std::array{0, 0};
      men_.value_or(men) != men)
    throw InputError(ErrorCode::invalid_puzzle,
                     concat("the record counts ", (*men_)[0], '+', (*men_)[1],
                            " men, but the board has ", men[0], '+', men[1]));
  // A part drops a right that its board does not allow without a word, as a twin may allow it.
  Setup stated = composed.diagram;
  if (!states_castling_) stated.castling = {};
  if (!composed.twins.empty() || is_duplex || is_proof_game(composed.stipulation) ||
      (stated.castling == std::array<bool, 4>{} && !stated.en_passant) || is_fairy(composed))
    return;
  stated.turn =
      composed.after_key ? stated.turn : first_mover(composed.stipulation, composed.roles[0]);
  try {
    const Position checked(stated, &origin_.warnings);
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the part says what is illegal
  }
}

Record Draft::finish() {
  read_themes();
  read_titles();
  read_remarks();
  if (!options_.stipulation) check_genre();
  take_options();
  problem().conditions = fairy::in_known_names(problem().conditions);
  settle_twins();
  settle_conditions();
  settle_stipulation();
  settle_roles();
  settle_counts();
  check_board();
  return std::move(record_);
}

}  // namespace mansuba::read
