#pragma once

#include <algorithm>
#include <limits>

#include "mansuba/audit.hpp"
#include "mansuba/mate.hpp"
#include "mansuba/text.hpp"

namespace mansuba::cli {

/// Lengths, with both ends included.
struct Range {
  int least;
  int most;

  [[nodiscard]] bool holds(int length) const { return length >= least && length <= most; }
};

/// Reads "3" or "2-4". Throws `InputError`.
inline Range parse_range(std::string_view text) {
  const std::size_t dash = text.find('-');
  const auto least = parse_integer(trim(text.substr(0, dash)));
  const auto most = dash == npos ? least : parse_integer(trim(text.substr(dash + 1)));
  if (!least || !most || *least < 0 || *least > *most || *most > 1'000'000)
    throw InputError(
        concat("expected a length such as 3, or a range such as 2-4, not ", quote(text)));
  return {static_cast<int>(*least), static_cast<int>(*most)};
}

/// Which answers are printed, and in what order. The others are only counted.
struct Selection {
  enum class Order : std::uint8_t { input, difficulty, moves, rating };

  /// An answer needs all the verdicts of one of these sets, if there are any.
  std::vector<Verdicts> only;
  std::optional<Range> moves;
  /// And one of these, if there are any.
  std::vector<std::string> themes;
  Order order = Order::input;
  std::optional<std::size_t> take;

  /// Whether answers wait in a `Shortlist`.
  [[nodiscard]] bool has_shortlist() const { return take || order != Order::input; }
  [[nodiscard]] bool asks_for(Verdict verdict) const {
    return std::any_of(only.begin(), only.end(),
                       [=](Verdicts set) { return (set & set_of(verdict)) != 0; });
  }

  /// Whether its length and its themes are as asked.
  [[nodiscard]] bool fits(const Audit& part) const {
    const ChessAnswer* answer = part.chess();
    if (moves && !(part.length && moves->holds(*part.length))) return false;
    return themes.empty() ||
           (answer != nullptr && answer->themes && shows_any(*answer->themes, themes));
  }

  /// A part that has gathered the others stands for its record, and has the verdicts of them all.
  [[nodiscard]] bool admits(const Audit& audit) const {
    Verdicts verdicts = audit.verdicts;
    bool has_fit = fits(audit);
    for (const Audit& part :
         audit.chess() != nullptr ? audit.chess()->earlier_parts : std::span<const Audit>()) {
      verdicts |= part.verdicts;
      has_fit = has_fit || fits(part);
    }
    if (!has_fit) return false;
    if (only.empty()) return !has_shortlist() || (verdicts & set_of(Verdict::solved)) != 0;
    return std::any_of(only.begin(), only.end(),
                       [=](Verdicts set) { return (verdicts & set) == set; });
  }

  /// The lower, the earlier. An answer without the figure comes last.
  [[nodiscard]] std::int64_t rank_of(const Audit& audit) const {
    constexpr std::int64_t last = std::numeric_limits<std::int64_t>::max();
    if (order == Order::rating) return audit.record->rating.value_or(last);
    const std::optional<int> figure =
        order == Order::difficulty ? audit.difficulty() : audit.length;
    return figure ? *figure : last;
  }

  /// How far a search must look for the mates that are selected by length; 0 if none are.
  [[nodiscard]] int longest_mate() const {
    return moves ? std::min(moves->most, mate::longest_mate) : 0;
  }
};

}  // namespace mansuba::cli
