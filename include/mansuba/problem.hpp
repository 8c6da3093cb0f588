// Example, with <mansuba/notation.hpp>:
//   const Position position = parse_fen("8/2K3P1/4k3/8/8/8/7p/8 b - -");
//   const auto solution = problem::solve(position, problem::parse_stipulation("h#2"));
//   assert(solution.status == Status::solved && solution.count == 1);
//   assert(to_uci(solution.lines[0].back()) == "g7g8q");
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mansuba/budget.hpp"
#include "mansuba/position.hpp"

/// Composed problems, tested as stipulated. Threads may share the arguments of every call.
namespace mansuba::problem {

inline constexpr int longest_problem = 120;

enum class Play : std::uint8_t { direct, help, self, reflex };
enum class Goal : std::uint8_t { mate, stalemate };

struct Stipulation {
  Play play = Play::direct;
  Goal goal = Goal::mate;
  /// The single moves of a full-length solution: 3 for #2, 4 for s#2 and h#2, 5 for h#2.5 and
  /// ser-h#4.
  int plies = 1;
  bool series = false;

  friend bool operator==(const Stipulation&, const Stipulation&) = default;
};

/// Reads "#2", "h=2.5", "ser-s#9" and the like. Throws `InputError`.
Stipulation parse_stipulation(std::string_view text);
std::string to_string(const Stipulation& stipulation);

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
    stipulation
  };

  Kind kind = Kind::move;
  /// For `rotate` and `mirror`, a corner and the corner that it goes to. `add` and `remove` use
  /// `from`.
  Square from = 0;
  Square to = 0;
  /// The man to add, or the role to be replaced by `substitute`.
  Piece piece{};
  Role substitute = Role::none;
  Stipulation stipulation{};
};

struct Twin {
  /// It changes the part before it, not the diagram.
  bool continued = false;
  std::vector<Change> changes{};
};

/// Reads Popeye's English words, as in "continued move a1 a2 add black Sb8". Throws `InputError`.
Twin parse_twin(std::string_view text);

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
  /// In direct, self and reflex play, the diagram shows the position after the key.
  bool after_key = false;
};

struct Part {
  /// "a", "b" and so on.
  std::string name;
  /// Whose role is White's.
  Color role = Color::white;
  Stipulation stipulation{};
  /// The men, with the side that starts to move.
  Setup setup{};
  /// Nothing, with the cause in `error`, when that is no legal position.
  std::optional<Position> position{};
  std::string error{};
};

/// The diagram and then each twin, each once for every role.
std::vector<Part> parts_of(const Problem& problem);

/// A place in `Solution::graph`, or one of the three constants.
using NodeId = std::uint32_t;
inline constexpr NodeId goal_reached = 0xFFFFFFFF;
/// After a refutation, or a move of set play that has no answer; the threat of a move that has
/// none.
inline constexpr NodeId no_play = 0xFFFFFFFE;
/// Past `Options::depth`.
inline constexpr NodeId not_followed = 0xFFFFFFFD;

struct Step {
  Move move{};
  Color mover = Color::white;
  NodeId next = goal_reached;
  /// A defence after which every threat still works.
  bool allows_threats = false;
};

/// A position with so many plies left. Lines that transpose share it.
struct Node {
  /// In help and series play, every move on a solution. Otherwise all the defender's moves, or all
  /// the attacker's that are quickest. Sorted as UCI strings.
  std::vector<Step> steps{};
  /// With the defender to move: the attacker's quickest moves if the defender could pass.
  NodeId threats = no_play;
  int plies = 0;
};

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
  std::uint64_t nodes = 0;
  /// With `Options::first`: the key and one line of its play. `plies` is then the length proved for
  /// that key, and a shorter solution is not ruled out.
  std::vector<Move> main_line;
};

/// The side to move in `position` starts. Exponential in the length. Throws `InputError` for a
/// stipulation that `parse_stipulation` could not give.
Solution solve(const Position& position, const Stipulation& stipulation,
               const Options& options = {}, const Budget& budget = {});

}  // namespace mansuba::problem
