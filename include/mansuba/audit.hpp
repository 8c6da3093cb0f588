// Example, with <mansuba/read.hpp> and <mansuba/session.hpp>:
//   const Record record = read_text("kbK5/pp6/1P6/8/8/8/8/R7 dm 2; bm Ra5;")[0];
//   const Audit audit = Session().solve(record)[0];
//   assert(audit.length == 2 && audit.claim == Verdict::wrong_key);
//   assert(spell(audit.chess()->keys[0]) == "Ra6");
#pragma once

#include <algorithm>
#include <deque>
#include <memory>

#include "mansuba/model.hpp"
#include "mansuba/proof.hpp"
#include "mansuba/themes.hpp"

/// What is asked of a record, and what is found. docs/collections.md explains the verdicts.
namespace mansuba {

namespace search {
class Notebooks;
}

/// An audit has one of the first four, and may have more.
enum class Verdict : std::uint8_t {
  solved,
  none,
  undecided,
  invalid,
  confirmed,
  shorter,
  refuted,
  wrong_key,
  wrong_line,
  unchecked,
  several_keys,
  missed,
  failed,
  sound,
  several_solutions,
  cooked,
  short_solution,
  unsolvable,
  skipped,
  unique,
  illegal,
  duplicate
};

inline constexpr std::array<std::string_view, 22> verdict_names{
    "solved",  "none",      "undecided",         "invalid",   "confirmed",    "shorter",
    "refuted", "wrong_key", "wrong_line",        "unchecked", "several_keys", "missed",
    "failed",  "sound",     "several_solutions", "cooked",    "short",        "unsolvable",
    "skipped", "unique",    "illegal",           "duplicate"};

constexpr std::string_view name_of(Verdict verdict) {
  return verdict_names[static_cast<int>(verdict)];
}

/// A set of verdicts: bit i is `Verdict(i)`.
using Verdicts = std::uint32_t;

template <class... More>
constexpr Verdicts set_of(Verdict verdict, More... more) {
  return ((Verdicts{1} << static_cast<int>(verdict)) | ... | set_of(more));
}

/// Their names, with `separator` between them.
std::string names_of(Verdicts verdicts, std::string_view separator);

/// The record is not as it states, or the attempt is wrong.
inline constexpr Verdicts failed_checks = set_of(
    Verdict::shorter, Verdict::refuted, Verdict::wrong_key, Verdict::wrong_line, Verdict::failed,
    Verdict::cooked, Verdict::short_solution, Verdict::unsolvable, Verdict::illegal);

/// How much of the play an output format shows.
enum class Detail : std::uint8_t {
  keys,
  /// A problem of up to three moves in full, and a longer one to its second move.
  report,
  /// The same, but in full up to five moves.
  print,
  /// All of it, if it fits in memory.
  game,
  /// What the record's own options ask of Popeye.
  popeye
};

struct Question {
  /// `automatic` is the shortest mate where `ChessPuzzle::is_plain_mate`.
  enum class Aim : std::uint8_t { automatic, shortest_mate, stipulation };

  Aim aim = Aim::automatic;
  Detail detail = Detail::report;
  /// All the play, with threats and duals, whatever the detail.
  bool tree = false;
  bool tries = false;
  /// Stop at any one key. Help and series play is still solved in full.
  bool first = false;
  /// What the solution shows.
  bool themes = false;
  /// Every move that a pupil may play, for `exercise`.
  bool answer_key = false;
  /// Of a problem's parts, only the one with this index.
  std::optional<std::size_t> only_part{};
  /// Gives the last part the audits of the others, for a format that writes a record once.
  bool gathers_parts = false;
  /// Someone's line for a mate, or route for a tour, to be judged.
  std::optional<std::string> attempt{};
  /// Of that line; null for English.
  const Language* language = nullptr;

  // For a stipulation.

  bool set_play = false;
  /// Ask whether the position is legal, and apply the conventions.
  bool looks_back = true;
  /// The most solutions to list.
  std::size_t limit = 1000;

  // For the shortest mate.

  /// In place of the record's own length. The mates in a game are sought within this, or 2.
  std::optional<int> max_moves{};
  /// The least limit for a record that states no length.
  int least_max_moves = 0;
  /// Ask first whether the side to move gets mated.
  bool mated = false;
  bool proof = false;
  /// With at most four men and no mate within the default limit, find how long it is.
  bool looks_further = false;

  tour::Options tour{};
  /// Listed routes are kept as text, so that making it counts as search time.
  bool lists_routes_in_san = false;
  walk::Options walk{};

  /// Set by `Journal::question_for`.
  std::shared_ptr<search::Notebooks> journal{};
};

/// The verdict on someone's line or route.
struct Attempt {
  /// The attacker's, before any fault.
  int moves = 0;
  /// How many more they are than the fewest found.
  int excess = 0;
  bool is_complete = false;
  /// "move 1 (Ra5) is met by a6, and then there is no mate in 1"
  std::optional<std::string> fault{};
  std::optional<Move> refutation{};
};

/// A move of a stated solution, with all that follows it.
struct Variation {
  problem::Step step{};
  /// Glyphs and comments, as PGN writes them.
  std::string annotation{};
  std::vector<Variation> next{};
};

/// Where in a game a mate was found.
struct Sighting {
  std::shared_ptr<const Record> game;
  /// Of the move that was played, from 1.
  std::size_t ply;
  problem::Step played;
  /// The first of the mover's unbroken run of plies with a mate.
  std::size_t combination;
};

/// A place in a study where White has other moves that do what is asked.
struct StudyDual {
  /// From the diagram. Its last move is the one that is stated, or else the quickest key.
  problem::Line line{};
  problem::Line others{};
  /// Those after which Black can force White back into the line. They are not among `others`.
  problem::Line time_wasters{};
  /// Slower wins, of which that could be neither proved nor disproved.
  problem::Line slower{};
};

struct Audit;

struct ChessAnswer {
  problem::Part part{};
  /// Its place among the record's parts, and their number.
  std::size_t index = 0;
  std::size_t parts = 1;
  /// The side to move may be in check, mated or stalemated.
  problem::Sign sign = problem::Sign::none;
  /// What the engine was asked. With `shortest`, the question was the shortest mate.
  problem::Options options{};
  /// The play was asked for to its end.
  bool is_tree = false;
  problem::Solution solution{};
  /// Whether the side to move gets mated, where that was asked.
  std::optional<problem::Solution> defeat{};
  /// The length of the shortest mate, when a table shows one past the limit.
  std::optional<int> longer_mate{};

  /// The moves of `shown()` as steps. In help and series play the main line is the first solution.
  problem::Line keys{};
  problem::Line obligations{};
  problem::Line main_line{};

  /// The number of solutions that the record states, or shows by its lines.
  std::optional<std::uint64_t> intended{};
  /// For a cooked problem whose solution is stated: the lines, or the keys alone, that it lacks.
  std::optional<std::vector<problem::Line>> cooks{};
  /// In the order of the stated solution.
  std::vector<StudyDual> duals{};
  problem::Past past{};
  /// The record's movetext, or else its one line, if every word of it could be followed. The root
  /// has no move.
  std::optional<Variation> stated{};
  /// The keys, or the lines as far as they are right, that the record gives for this part.
  std::vector<std::vector<Move>> stated_lines{};
  bool states_illegal_move = false;
  /// Which of the record's `Claims` do not hold.
  bool rejects_keys = false;
  bool rejects_avoided = false;
  bool rejects_solution = false;

  /// If they were asked for. Only an orthodox part that is solved has any.
  std::optional<std::vector<ShownTheme>> themes{};
  std::optional<proof::Proof> proof{};
  /// With every answer that is in time, as deep as fits on a page.
  std::optional<problem::Solution> answer_key{};
  bool is_answer_key_whole = false;
  std::optional<Sighting> sighting{};

  /// With `Question::gathers_parts`, in the last part.
  std::vector<Audit> earlier_parts;
  /// Of this part and those before it.
  Verdicts record_verdicts = 0;
  double seconds = 0;
  bool was_cut = false;

  [[nodiscard]] bool is_mated() const { return defeat && defeat->status == Status::solved; }
  /// The mate of either side.
  [[nodiscard]] const problem::Solution& shown() const { return is_mated() ? *defeat : solution; }
  [[nodiscard]] bool is_shortest() const {
    return !options.first || shown().plies <= shown().none_within + 2;
  }
  [[nodiscard]] bool is_last() const { return index + 1 == parts; }
};

/// In a study, the keys that only lose time.
inline std::span<const problem::Step> idle_keys(const ChessAnswer& answer) {
  const bool has_keys = !answer.duals.empty() && answer.duals.front().line.size() == 1;
  return has_keys ? answer.duals.front().time_wasters : std::span<const problem::Step>();
}
inline bool is_idle_key(const ChessAnswer& answer, Move key) {
  const auto idle = idle_keys(answer);
  return std::any_of(idle.begin(), idle.end(), [key](auto& step) { return step.move == key; });
}

/// The attacker's moves in so many plies of a direct mate, whoever starts.
constexpr int mate_length(int plies) { return (plies + 1) / 2; }

struct TourAnswer {
  tour::Result result{};
  /// The most routes to list, and those, each with blanks between its moves.
  std::size_t limit = 0;
  std::deque<std::string> routes{};
};

struct WalkAnswer {
  walk::Result result{};
  /// Proved: no number of lives would give a walk.
  bool is_walled_in = false;
  /// When there is no walk for lack of lives: how many would do, and whether fewer would not.
  std::optional<std::int64_t> enough_lives{};
  bool are_fewest_lives = false;
};

/// What was found for one part of a record, or for one position of a game.
struct Audit {
  std::shared_ptr<const Record> record{};
  /// `solved`, `none`, `undecided` or `invalid`, with the cause of the last two.
  Verdict status = Verdict::invalid;
  std::optional<Shortage> shortage{};
  std::optional<InputError> error{};
  /// On a composed problem, once the search has settled it.
  std::optional<Verdict> verdict{};
  /// On what the record states of its solution, with what is wrong, as in "it gives Ra5".
  std::optional<Verdict> claim{};
  std::string objection{};
  /// Those three, and all others that apply.
  Verdicts verdicts = 0;
  /// The whole moves, once it is solved.
  std::optional<int> length{};
  std::optional<Attempt> attempt{};
  std::vector<std::string> warnings{};
  /// Nothing for a record that is invalid as a whole.
  std::variant<std::monostate, ChessAnswer, TourAnswer, WalkAnswer> answer{};

  [[nodiscard]] const ChessAnswer* chess() const { return std::get_if<ChessAnswer>(&answer); }
  [[nodiscard]] const TourAnswer* tour() const { return std::get_if<TourAnswer>(&answer); }
  [[nodiscard]] const WalkAnswer* walk() const { return std::get_if<WalkAnswer>(&answer); }
  [[nodiscard]] bool has(Verdict one) const { return (verdicts & set_of(one)) != 0; }
  /// In the points of docs/lessons.md, where there is a length.
  [[nodiscard]] std::optional<int> difficulty() const;
  /// Sound, and as its record states.
  [[nodiscard]] bool is_correct() const {
    return has(Verdict::sound) && (verdicts & failed_checks) == 0;
  }
};

/// For a record that cannot be read or solved. It gets the error's line, if that has one.
Audit invalid_audit(Origin origin, const InputError& error);
/// The same with all that it states, for a format that writes that back.
Audit unsolved_audit(Record record, const InputError& error);

}  // namespace mansuba
