// Example:
//   const tour::Man knight{{0, 0}, {Role::knight, Color::white}};
//   const tour::Puzzle a1_to_h8{.men = {knight}, .rules = "land", .targets = {{7, 7}}};
//   const tour::Result result = tour::solve(a1_to_h8, {.count = true});
//   assert(result.solution->size() == 6 && result.exact_count == "108");
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mansuba/budget.hpp"
#include "mansuba/error.hpp"
#include "mansuba/piece.hpp"

namespace mansuba::tour {

inline constexpr int max_side = 26;
inline constexpr std::size_t max_targets = 64;

/// Counted from 0 at a1.
struct Square {
  int file = 0;
  int rank = 0;

  friend bool operator==(const Square&, const Square&) = default;
};

struct Man {
  Square square;
  Piece piece;
};

struct Move {
  Square from;
  Square to;
  Role promotion = Role::none;

  friend bool operator==(const Move&, const Move&) = default;
};

using Route = std::vector<Move>;

/// Only White moves.
struct Puzzle {
  int files = 8;
  int ranks = 8;
  std::vector<Man> men{};
  /// "visit" or "land", for one mover on a fixed board of up to 26 x 26; "stars", "capture" or
  /// "maze", for any movers on a changing board of up to 8 x 8. The fields after `targets` are for
  /// a fixed board only.
  std::string rules = "visit";
  std::vector<Square> targets{};
  /// The route ends here.
  std::optional<Square> end{};
  /// Or it ends next to this square.
  std::optional<Square> end_beside{};
  /// The mover may not stop where a black man attacks.
  bool avoid_attacked = false;
  /// A target counts only once all those before it are done.
  bool ordered = false;
};

/// What a name in `Puzzle::rules` means.
struct Rules {
  std::string_view name;
  /// Completes "White is to ...".
  std::string_view task;
  /// The same for a child, and whole sentences for what that leaves out.
  std::string_view instruction;
  std::string_view caution;
  bool changes_board;
  bool takes_targets;
  /// A move is wrong if Black could answer it.
  bool has_replies;
};

std::vector<Rules> all_rules();
/// These two throw `InputError`, for an unknown name and for a puzzle that makes no sense.
Rules rules_named(std::string_view name);
void validate(const Puzzle& puzzle);
/// What makes a valid puzzle unlikely to be the one that was meant, if anything.
std::optional<std::string> warning_for(const Puzzle& puzzle);

struct Result;

struct Options {
  bool count = false;
  /// How many of the shortest routes to list.
  std::size_t list = 0;
  /// Takes each listed route in place of `Result::routes`, and returns the bytes that it keeps.
  std::function<std::size_t(const Route&)> take_route{};
  /// Sees the result so far whenever `Budget::on_progress` is called.
  std::function<void(const Result&)> watch{};
  /// Where there is no route, a few more milliseconds go into `Result::reason`.
  bool explains = false;
};

struct Result {
  Status status = Status::none;
  /// When solved, the first shortest route. When undecided, the best found, if any.
  std::optional<Route> solution;
  /// No route is shorter.
  int lower_bound = 0;
  /// The number of shortest routes, if asked for. When there are too many for the type, the most
  /// that it holds.
  std::optional<std::uint64_t> count;
  bool count_overflows = false;
  /// The first `Options::list` shortest routes, in order.
  std::vector<Route> routes;
  /// When there is no route: why, as a clause, and the targets or end that are out of reach.
  std::string reason;
  std::vector<Square> unreachable;
  std::optional<Shortage> shortage;
  /// Whenever `count` is set: the number in decimal, however large.
  std::string exact_count;
};

/// The shortest route that is first when moves are compared by from-square, to-square (each by
/// file, then rank) and promotion letter. At worst exponential in the targets. Throws `InputError`
/// for a puzzle that makes no sense under its rules. Threads may share the arguments.
Result solve(const Puzzle& puzzle, const Options& options = {}, const Budget& budget = {});

}  // namespace mansuba::tour
