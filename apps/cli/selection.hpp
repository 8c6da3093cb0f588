#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <vector>

#include "audit/verdict.hpp"
#include "cli/range.hpp"

namespace mansuba::cli {

/// Which answers are printed, and in what order. The others are only counted.
struct Selection {
  enum class Order : std::uint8_t { input, difficulty, moves, rating };

  /// An answer needs all the verdicts of one of these sets, if there are any.
  std::vector<audit::Verdicts> only;
  std::optional<Range> moves;
  Order order = Order::input;
  std::optional<std::size_t> take;

  /// Whether answers wait in a `Shortlist`.
  [[nodiscard]] bool has_shortlist() const { return take || order != Order::input; }
  [[nodiscard]] bool asks_for(audit::Verdict verdict) const {
    return std::any_of(only.begin(), only.end(),
                       [=](audit::Verdicts set) { return (set & set_of(verdict)) != 0; });
  }

  [[nodiscard]] bool admits(audit::Verdicts verdicts, std::optional<int> length) const {
    if (moves && !(length && moves->holds(*length))) return false;
    if (only.empty()) return !has_shortlist() || (verdicts & set_of(audit::Verdict::solved)) != 0;
    return std::any_of(only.begin(), only.end(),
                       [=](audit::Verdicts set) { return (verdicts & set) == set; });
  }

  template <class Audit>
  [[nodiscard]] bool admits(const Audit& audit) const {
    if constexpr (requires { audit.length(); }) return admits(audit.verdicts(), audit.length());
    return admits(audit.verdicts(), std::nullopt);
  }

  /// The lower, the earlier. An answer without the figure comes last.
  template <class Audit>
  [[nodiscard]] std::int64_t rank_of(const Audit& audit) const {
    if constexpr (requires { audit.length(); }) {
      if (order == Order::difficulty) return rank_for(audit.difficulty());
      if (order == Order::moves) return rank_for(audit.length());
    }
    if constexpr (requires { audit.rating(); }) {
      if (order == Order::rating) return rank_for(audit.rating());
    }
    return last_rank;
  }

  template <class Figure>
  static std::int64_t rank_for(const std::optional<Figure>& figure) {
    return figure ? *figure : last_rank;
  }

  static constexpr std::int64_t last_rank = std::numeric_limits<std::int64_t>::max();
};

}  // namespace mansuba::cli
