// Example, with <mansuba/mate.hpp> and <mansuba/notation.hpp>:
//   const Position start = parse_fen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -");
//   const mate::Result result = mate::solve(start, {.max_moves = 40}, {.seconds = 0.05});
//   assert(result.status == Status::undecided && result.shortage == Shortage::time);
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

namespace mansuba {

enum class Status : std::uint8_t {
  solved,     ///< Proved: the result holds the answer.
  none,       ///< Proved: there is no solution, within the length that was asked.
  undecided,  ///< A budget ran out. The result holds what was proved until then.
};

/// Why a search ended undecided. With `split`, it has done its share and other runs do the rest.
/// With `men`, a study is beyond the endgame tables.
enum class Shortage : std::uint8_t { time, memory, cancelled, split, men };

/// Unwinds a search. The solvers turn it into an undecided result; only the coach lets it through.
struct OutOfBudget {
  Shortage shortage;
};

struct Progress {
  /// No solution is better than this: moves for a mate or a tour, toll for a walk.
  std::int64_t lower_bound = 0;
  std::uint64_t nodes = 0;
};

/// What one call of a solver may use. The length and the keys of a decided answer do not depend
/// on it; which mate `first` finds, and whether `never` is proved, may.
struct Budget {
  /// Wall-clock limit; none by default.
  std::optional<double> seconds{};
  /// Limit on the solver's tables, and on the trees and routes that it gives.
  std::size_t memory_bytes = std::size_t{1} << 30;
  /// Threads for a mate or a composed problem. Tours and walks use one.
  int threads = 1;
  /// When another thread or a signal handler sets this flag, the search ends.
  const std::atomic<bool>* cancel = nullptr;
  /// Called about ten times a second during a long search, on the calling thread.
  std::function<void(const Progress&)> on_progress{};
  /// Leaves BMI2 and AVX2 unused even where the processor has them.
  bool portable = false;
};

}  // namespace mansuba
