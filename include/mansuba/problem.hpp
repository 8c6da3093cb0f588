// Example, with <mansuba/notation.hpp>:
//   const Position position = parse_fen("8/2K3P1/4k3/8/8/8/7p/8 b - -");
//   const auto solution = problem::solve(position, problem::parse_stipulation("h#2"));
//   assert(solution.status == Status::solved && solution.count == 1);
//   assert(to_uci(solution.lines[0].back()) == "g7g8q");
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mansuba/budget.hpp"
#include "mansuba/fairy.hpp"
#include "mansuba/position.hpp"

/// Composed problems, tested as stipulated. Threads may share the arguments of every call.
namespace mansuba::problem {

inline constexpr int longest_problem = 120;

enum class Play : std::uint8_t { direct, help, self, reflex, helpself, semi_reflex };
/// Any move reaches `any`, so "~1" lists the legal ones. A proof game is help play from the opening
/// position to the `diagram`. A study is direct play for a `win` or a `draw`, of any length.
enum class Goal : std::uint8_t { mate, stalemate, any, diagram, win, draw };
/// Which shorter games count in a proof game: as in "dia7.5" and all other help play those that
/// are shorter by whole moves, as in "PG 7.5" none, or as in "SPG 7.5" any, as a fault.
enum class Shorter : std::uint8_t { by_moves, none, any };

struct Stipulation {
  Play play = Play::direct;
  Goal goal = Goal::mate;
  /// The single moves of a full-length solution: 3 for #2, 4 for s#2 and h#2, 5 for h#2.5 and
  /// ser-h#4. A study has 1.
  int plies = 1;
  bool series = false;
  Shorter shorter = Shorter::by_moves;

  friend bool operator==(const Stipulation&, const Stipulation&) = default;
};

/// Reads "#2", "h=2.5", "ser-s#9", "PG 7.5", "+" and the like. Throws `InputError`.
Stipulation parse_stipulation(std::string_view text);
std::string to_string(const Stipulation& stipulation);
/// Throws `InputError` for a stipulation that `parse_stipulation` could not give.
void validate(const Stipulation& stipulation);

/// Whether Black helps. The stipulation then says who starts, whatever a FEN does.
inline bool is_helped(const Stipulation& stipulation) {
  return stipulation.play == Play::help || stipulation.play == Play::helpself;
}
/// Whether one side must succeed against any defence. Otherwise every line is a solution.
inline bool is_forced(const Stipulation& stipulation) {
  return !stipulation.series && !is_helped(stipulation);
}
inline bool is_proof_game(const Stipulation& stipulation) {
  return stipulation.goal == Goal::diagram;
}
inline bool is_study(const Stipulation& stipulation) {
  return stipulation.goal == Goal::win || stipulation.goal == Goal::draw;
}
inline bool is_direct_mate(const Stipulation& stipulation) {
  return stipulation == Stipulation{.plies = stipulation.plies};
}

/// The length that a problemist gives to so many plies of this play: 2, or 2.5 in a helpmate.
double moves_in(const Stipulation& stipulation, int plies);
std::string length_text(const Stipulation& stipulation, int plies);
/// The plies of the shortest possible solution, and those that one whole move adds.
int fewest_plies(const Stipulation& stipulation);
inline int plies_per_move(const Stipulation& stipulation) {
  return stipulation.series || stipulation.shorter == Shorter::any ? 1 : 2;
}
/// The plies that follow a series: none, the other side's one move, or a selfmate in one.
inline int plies_after_series(const Stipulation& stipulation) {
  return stipulation.play == Play::direct ? 0 : stipulation.play == Play::helpself ? 2 : 1;
}
/// Who starts, when `role` has White's role.
Color first_mover(const Stipulation& stipulation, Color role);

struct Change {
  enum class Kind : std::uint8_t {
    move,
    exchange,
    add,
    remove,
    substitute,
    shift,
    rotate,
    mirror,
    polish_type,
    stipulation,
    conditions
  };

  Kind kind = Kind::move;
  /// For `rotate` and `mirror`, a corner and the corner that it goes to. `add` and `remove` use
  /// `from`.
  Square from = 0;
  Square to = 0;
  /// The man to add, or the role to be replaced by `substitute`. For `move`, `exchange` and
  /// `remove` it may name the man that must stand on `from`.
  Piece piece{};
  Role substitute = Role::none;
  Stipulation stipulation{};
  /// Only the role of `piece` is known, as in "Kc7-->c6".
  bool is_colorless = false;
  /// For `exchange`: the role that must stand on `to`, if it is named.
  Role other = Role::none;
  /// They take the place of all others.
  std::vector<std::string> conditions{};
};

struct Twin {
  /// It changes the part before it, not the diagram.
  bool continued = false;
  std::vector<Change> changes{};
};

/// Reads Popeye's English words, as in "continued move a1 a2 add black Sb8", or changes as they are
/// printed, as in "wKc7-->c6 -bPh2". Throws `InputError`.
Twin parse_twin(std::string_view text);
/// In Popeye's words.
std::string to_string(const Twin& twin);

/// A condition or a kind of man, as an input names it.
struct FairyName {
  std::string name;
  /// In its file, or 0 if that is not known.
  std::size_t line = 0;
};

/// The role of the men that `Problem::unknown_men[index]` names.
constexpr Role unknown_role(std::size_t index) { return fairy::role_at(fairy::men.size() + index); }

struct Problem {
  /// The stipulation decides who moves, so `turn` is not used. Each right holds in those parts
  /// whose board allows it.
  Setup diagram{};
  Stipulation stipulation{};
  std::vector<Twin> twins{};
  /// The diagram itself is not to be solved.
  bool zero_position = false;
  /// Who has White's role: with both, the problem is a duplex.
  std::vector<Color> roles{Color::white};
  /// In direct, self and reflex play, the diagram shows the position after the key. In a study,
  /// Black is to move.
  bool after_key = false;
  /// The names of `fairy::conditions`, and definitions of own men such as "X=gNN". A problem with
  /// any other name, or with an unknown man, is refused by that name when it is solved.
  std::vector<FairyName> conditions{};
  std::vector<FairyName> unknown_men{};
  /// White's and Black's. It matters only where a rook can be reborn at home, and then castle.
  std::array<bool, 2> has_king_moved{};
  /// The input did not state these rights, so `apply_conventions` may change them.
  bool leaves_castling_open = false;
  bool leaves_en_passant_open = false;
  /// The corners of a white and a black rook, of whom only the first to castle may.
  std::vector<std::array<Square, 2>> exclusive_castlings{};
};

/// Throws `InputError`, by name, for a man or a condition that no engine takes.
void validate(const Problem& problem);
/// The same for the men alone. No FEN can spell an unknown one.
void require_known_men(const Problem& problem);

struct Part {
  /// "a", "b" and so on.
  std::string name;
  /// Whose role is White's.
  Color role = Color::white;
  Stipulation stipulation{};
  /// The men, with the side that starts to move. In a proof game it is the position to be reached.
  Setup setup{};
  /// Nothing in fairy chess, and nothing where there is an `error`.
  std::optional<Position> position{};
  /// Why the men make no legal position, if they do not.
  std::string error{};
  std::vector<std::string> conditions{};
  std::array<bool, 2> has_king_moved{};
  std::vector<std::array<Square, 2>> exclusive_castlings{};
};

/// Where its play starts: at the opening position in a proof game, and otherwise at its `setup`.
const Setup& start_of(const Part& part);

/// Whether it has a fairy man or a condition.
bool is_fairy(const Part& part);
/// Whether its diagram or any twin does.
bool is_fairy(const Problem& problem);

/// The diagram and then each twin, each once for every role.
std::vector<Part> parts_of(const Problem& problem);

/// What can be proved of the game that has led to a part.
struct Past {
  /// Why there is none, as in "Black has no possible last move".
  std::optional<std::string> illegal{};
  /// A sentence for each right that the conventions have changed.
  std::vector<std::string> conventions{};
};

/// Among the rights that the problem leaves open, it takes castling from a side whose king or rook
/// must have moved, and grants en passant if the last move must have been the double step. It
/// proves nothing in fairy chess.
Past apply_conventions(const Problem& problem, Part& part);

/// A place in `Solution::graph`, or one of the three constants.
using NodeId = std::uint32_t;
inline constexpr NodeId goal_reached = 0xFFFFFFFF;
/// After a refutation, or a move of set play that has no answer; the threat of a move that has
/// none.
inline constexpr NodeId no_play = 0xFFFFFFFE;
/// Past `Options::depth`.
inline constexpr NodeId not_followed = 0xFFFFFFFD;

/// What a move does to the other side's king.
enum class Sign : std::uint8_t { none, check, mate, stalemate };

/// A square, and what a move leaves on it.
struct Effect {
  enum class Kind : std::uint8_t {
    /// It goes without saying, as the rook's move in castling does.
    plain,
    /// The man is taken here, and the captor goes on.
    capture,
    /// The captor comes here first, as in Mars Circe. It changes nothing.
    launch,
    /// Of the pawn that has moved, as his side chose.
    promotion,
    /// Of the man that has just moved or been reborn, or of the castling rook.
    new_role,
    new_color,
    rebirth,
    /// The man comes from `from`.
    transfer,
    /// Of a man that has not moved.
    recoloring
  };

  Square square;
  Piece piece;
  Kind kind = Kind::plain;
  Square from = 0;

  friend bool operator==(const Effect&, const Effect&) = default;
};

/// A move that describes itself, so that it can be written and shown without any rules.
struct Step {
  enum class Kind : std::uint8_t { plain, castling, en_passant };

  Move move{};
  Color mover = Color::white;
  NodeId next = goal_reached;
  /// A defence after which every threat still works.
  bool allows_threats = false;
  Role role = Role::none;
  Role captured = Role::none;
  Kind kind = Kind::plain;
  Sign sign = Sign::none;
  /// What short notation must say of the from-square, since a like man could go there too.
  bool names_file = false;
  bool names_rank = false;
  /// It is from a part with fairy men or conditions, where N is the nightrider.
  bool is_fairy = false;
  /// Of the man that moves.
  bool is_neutral = false;
  bool is_royal = false;
  /// After a refutation in reflex play: the moves to the goal that it forces on the attacker.
  NodeId obligations = no_play;
  /// What changes beside the man that moves, such as the rook in castling, in the order in which
  /// it happens. In fairy chess a promotion is among them.
  std::vector<Effect> effects{};
};

using Line = std::vector<Step>;

/// Changes the men and the turn. It leaves the rights as they are.
void make(const Step& step, Setup& setup);
std::vector<Move> moves_of(const Line& line);
/// What the pawn that moves becomes, or `none`.
Role promotion_of(const Step& step);

/// A position with so many plies left. Lines that transpose share it.
struct Node {
  /// In help and series play, every move on a solution. Otherwise all the defender's moves, or all
  /// the attacker's that are quickest. Sorted as UCI strings.
  std::vector<Step> steps{};
  /// With the defender to move: the attacker's quickest moves if the defender could pass.
  NodeId threats = no_play;
  int plies = 0;
  /// With `Options::slower`: the attacker's other moves that are in time.
  NodeId slower = no_play;
  /// Unless all duals are followed, the index of the attack that is.
  std::uint16_t main = 0;
  /// The defender is in check.
  bool is_check = false;

  [[nodiscard]] const Step& main_step() const { return steps[main]; }
};

/// What a graph holds where the attacker has several moves that are equally quick.
enum class Duals : std::uint8_t { followed, listed, left_out };

struct Options {
  /// The most lines to list.
  std::size_t limit = 1000;
  /// In direct, self and reflex play: how many of the attacker's moves the graph follows.
  int depth = 0;
  bool set_play = false;
  /// Seeks the first moves that fail to this many defences or fewer.
  int refutations = 0;
  /// The key of direct, self or reflex play has been made, and the defender is to move.
  bool after_key = false;
  /// In direct, self and reflex play: stop at any one key, which is far quicker for long problems.
  /// The four options above must then be off.
  bool first = false;
  bool threats = true;
  bool slower = false;

  // The rest is for direct mates.

  /// The stipulation is only a limit, of up to 250 moves. The keys are those of the shortest mate,
  /// and a try has only its refutations. With `first` there may then be a graph too, which leaves
  /// out duals and threats.
  bool shortest = false;
  /// The same, but for a mate of the side to move. `keys` are then its longest defences.
  bool mated = false;
  Duals duals = Duals::followed;
  /// Under `first`, it is searched before any other move.
  std::optional<Move> likely_key{};
  /// Keeps half of the memory from the hash table, for what is drawn from the search afterwards.
  bool leaves_room = false;

  /// In help and series play: stop for lack of memory once there are some hundreds of moves in the
  /// graph. Listing all the lines of a badly cooked problem takes far longer than finding some.
  bool few_lines = false;
};

struct Solution {
  /// When undecided, the other fields hold what was found until then.
  Status status = Status::none;
  std::optional<Shortage> shortage;
  /// Direct, self and reflex play: every first move that succeeds, sorted as UCI strings.
  std::vector<Move> keys;
  /// Reflex play: the moves by which the side that starts reaches the goal itself. It must, so then
  /// there is no key.
  std::vector<Move> obligations;
  /// Help and series play: the first of the sorted lines of the stated length, or shorter by whole
  /// moves.
  std::vector<std::vector<Move>> lines;
  /// Of all keys or lines. When there are too many for the type, the most that it holds.
  std::uint64_t count = 0;
  /// Of the shortest solution, or 0 when none was found.
  int plies = 0;
  /// Proved: no solution has this many plies or fewer.
  int none_within = 0;

  std::vector<Node> graph;
  NodeId play = no_play;
  NodeId set_play = no_play;
  NodeId tries = no_play;
  /// Under `Shorter::any`: one game of the fewest plies, if those are fewer than stated.
  NodeId quicker_game = no_play;
  std::uint64_t nodes = 0;
  /// With `Options::first`: the key and one line of its play. `plies` is then the length proved for
  /// that key, and a shorter solution is not ruled out. A direct mate always has this line.
  std::vector<Move> main_line;
  /// Proved: there is no direct mate of any length.
  bool never = false;
};

inline bool is_node(NodeId id) { return id < not_followed; }
/// The steps from a node; none for a constant.
inline std::span<const Step> steps_of(const Solution& solution, NodeId id) {
  return is_node(id) ? std::span<const Step>(solution.graph[id].steps) : std::span<const Step>();
}
inline NodeId threats_after(const Solution& solution, NodeId id) {
  return is_node(id) ? solution.graph[id].threats : no_play;
}

/// The ways from `root` to the goal. Too many for the type are the most that it holds.
std::uint64_t count_lines(const Solution& solution, NodeId root);
/// Calls `visit` with the first `limit` of them, in sorted order.
void for_each_line(const Solution& solution, NodeId root, std::size_t limit,
                   const std::function<void(const Line&)>& visit);
/// The same, but shorter lines come before all longer ones.
void for_each_line_by_length(const Solution& solution, NodeId root, std::size_t limit,
                             const std::function<void(const Line&)>& visit);

/// The steps that forced play has when it is written out as a tree.
std::uint64_t unfolded_size(const Solution& solution);

/// The side to move in `position` starts. Exponential in the length. Throws `InputError` for a
/// stipulation that `parse_stipulation` could not give.
Solution solve(const Position& position, const Stipulation& stipulation,
               const Options& options = {}, const Budget& budget = {});
/// The same for any part, orthodox or fairy. Throws `InputError` also for a part with an `error`.
Solution solve(const Part& part, const Options& options = {}, const Budget& budget = {});

}  // namespace mansuba::problem
