// Example, with <mansuba/source.hpp>:
//   StringSource text("mansuba proof 1\nmate 1 k7/8/1K6/8/8/8/8/7R w - -\n1 h1h8\nend 1\n");
//   LineReader lines(text);
//   proof::verify(lines, {}, [](const proof::Checked& one) {
//     assert(!one.fault && claim_of(one.proof) == "White mates within 1 by Rh8#");
//   });
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "mansuba/budget.hpp"
#include "mansuba/position.hpp"

namespace mansuba {
class LineReader;
}

/// Certificates of forced mates; docs/proofs.md specifies them. `Question::proof` asks for one.
/// Checking it takes the rules of chess and no search.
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

/// The first reason why `proof` does not show what it claims. Linear in its size. Throws
/// `OutOfBudget` for lack of time.
std::optional<Fault> find_fault(const Proof& proof, const Budget& budget = {});

/// The same for the first steps of a proof whose others are still to come.
std::optional<Fault> find_early_fault(const Proof& proof, const Budget& budget = {});

/// What a proof claims, as in "White mates within 2 by Ra6". Its first step must be legal.
std::string claim_of(const Proof& proof);

/// A file is a start, any number of proofs, and an end with their count.
std::string file_start();
void write(const Proof& proof, const std::function<void(std::string_view)>& sink);
std::string file_end(std::size_t proofs);

/// A proof of a file, as far as it was read. It holds if it has neither a fault nor a shortage.
struct Checked {
  Proof proof;
  /// Of the fault, or else of the claim.
  std::size_t line;
  std::optional<Fault> fault{};
  std::optional<Shortage> shortage{};
};

/// Checks each proof of a file, with the budget for each. A shortage ends the file, and so does a
/// fault with over 16 MB of its proof still to come. Throws `InputError`, also for a file that is
/// cut short or has no proof.
void verify(LineReader& lines, const Budget& budget,
            const std::function<void(const Checked&)>& take);

}  // namespace mansuba::proof
