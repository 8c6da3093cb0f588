#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "chess/board.hpp"
#include "chess/rays.hpp"

namespace mansuba::tour {

/// One mover, on a board where nothing else changes.
struct FixedRules {
  /// A target is done by stopping one of these steps away from it.
  std::span<const chess::Step> stops;
  /// A black man on a target only marks it, and neither blocks nor attacks.
  bool clears_targets;
};

/// Any number of movers, on a board of up to 8 x 8 where they capture. Targets stand on it as black
/// men.
struct ChangingRules {
  bool takes_targets = false;
  /// The goal is reached only when a white man attacks him.
  bool needs_black_king = false;
  /// The men that are still to be taken.
  chess::Bitboard (*prey)(const chess::Board& board, chess::Bitboard targets) = nullptr;
  /// What the goal asks beyond that, if anything.
  bool (*is_goal)(const chess::Board& board) = nullptr;
  /// With Black to move: a reply that makes White's last move break the rules, if there is one.
  std::optional<mansuba::Move> (*refutation)(const chess::Board& board) = nullptr;
};

/// Exactly one of `fixed` and `changing` is set.
struct RuleSet {
  std::string_view name;
  /// Completes "White is to ...".
  std::string_view task;
  /// The same for a child: a command, which the name of the mover may follow.
  std::string_view instruction;
  /// Whole sentences, for what that leaves out.
  std::string_view caution{};
  std::optional<FixedRules> fixed{};
  std::optional<ChangingRules> changing{};
};

std::span<const RuleSet* const> rule_sets();

/// Throws `InputError` for an unknown name.
const RuleSet& rule_set(std::string_view name);

}  // namespace mansuba::tour
