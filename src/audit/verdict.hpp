#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/bits.hpp"
#include "mansuba/budget.hpp"

namespace mansuba::audit {

/// What an audit says of a record. It has one of the first four, and may have more.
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
  several_keys,
  missed,
  failed,
  sound,
  cooked,
  short_solution,
  unsolvable,
  skipped,
  /// Exactly one key, route or solution.
  unique
};

inline constexpr std::array<std::string_view, 18> verdict_names{
    "solved",  "none",      "undecided",  "invalid",      "confirmed", "shorter",
    "refuted", "wrong_key", "wrong_line", "several_keys", "missed",    "failed",
    "sound",   "cooked",    "short",      "unsolvable",   "skipped",   "unique"};

constexpr std::string_view name_of(Verdict verdict) {
  return verdict_names[static_cast<int>(verdict)];
}

/// A set of verdicts: bit i is `Verdict(i)`.
using Verdicts = std::uint64_t;

template <class... More>
constexpr Verdicts set_of(Verdict verdict, More... more) {
  return (bit(static_cast<int>(verdict)) | ... | set_of(more));
}

/// These make a run's exit status 1.
inline constexpr Verdicts failed_checks =
    set_of(Verdict::shorter, Verdict::refuted, Verdict::wrong_key, Verdict::wrong_line,
           Verdict::failed, Verdict::cooked, Verdict::short_solution, Verdict::unsolvable);

constexpr Verdict verdict_for(Status status) {
  if (status == Status::undecided) return Verdict::undecided;
  return status == Status::solved ? Verdict::solved : Verdict::none;
}

constexpr Verdicts verdicts_for(Status status, std::optional<Verdict> claim) {
  return set_of(verdict_for(status)) | (claim ? set_of(*claim) : 0);
}

}  // namespace mansuba::audit
