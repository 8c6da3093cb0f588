#pragma once

#include <cstdint>

namespace mansuba::retro {

/// What the search for proof games may reason with. Tests switch each off, to show that it loses no
/// game.
struct Deductions {
  /// The two searches take turns, unless a test wants one alone.
  enum class Method : std::uint8_t { raced, strategies, all_moves };

  Method method = Method::raced;
  /// `unmoved_men`
  bool unmoved_men = true;
  /// `Routes::drop_links`: a man who cannot afford to move is a wall.
  bool standing_men = true;
  /// `Pairs`
  bool pairs = true;
  /// `Sweep::avoid_checks`
  bool checks = true;
  /// `Outlook`
  bool outlooks = true;
  /// `AllMoves::may_arrive`
  bool counting = true;
  /// Reasons about pairs and outlooks even where playing would be quicker.
  bool is_eager = false;
};

}  // namespace mansuba::retro
