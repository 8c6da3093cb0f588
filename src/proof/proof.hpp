#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "mansuba/position.hpp"

/// Certificates of forced mates; docs/proofs.md specifies them. Checking one takes the rules of
/// chess and no search.
namespace mansuba::proof {

inline constexpr int format_version = 1;

/// A defence, and the index of the step that answers it.
struct Reply {
  Move defence;
  std::uint32_t step;
};

/// The attacker's move in one position.
struct Step {
  /// None in the first step of a proof that the side to move gets mated.
  std::optional<Move> attack;
  /// An earlier step whose attack leads to the same position, and whose replies serve here too.
  std::optional<std::uint32_t> same_as;
  /// Its replies end here in `Proof::replies`, and start where those of the step before end.
  std::uint32_t replies_end = 0;
};

struct Proof {
  Position start;
  /// Whether the side to move is the defender.
  bool is_mated = false;
  /// The attacker's moves in the longest line.
  int moves = 0;
  std::vector<Step> steps{};
  std::vector<Reply> replies{};

  [[nodiscard]] std::span<const Reply> replies_of(std::size_t step) const {
    const std::size_t first = step == 0 ? 0 : steps[step - 1].replies_end;
    return {replies.data() + first, steps[step].replies_end - first};
  }
};

struct Fault {
  /// The index of the step at fault, or nothing for the claim itself.
  std::optional<std::size_t> step;
  std::string cause;
};

/// The first reason why `proof` does not show what it claims. Linear in its size.
std::optional<Fault> find_fault(const Proof& proof);

}  // namespace mansuba::proof
