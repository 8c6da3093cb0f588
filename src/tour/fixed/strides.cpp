#include "tour/fixed/strides.hpp"

#include <algorithm>
#include <span>

#include "mansuba/board.hpp"
#include "model/betza.hpp"

namespace mansuba::tour {
namespace {

std::vector<Stride> fairy_strides(Role role) {
  const auto refuse = [role] {
    return InputError(ErrorCode::unsupported,
                      concat("a tour takes only leapers and riders, not the ", role_name(role)));
  };
  if (fairy::betza_of(role).empty()) throw refuse();
  const std::vector<fairy::Way> ways = fairy::ways_of(fairy::betza_of(role), max_side);
  std::vector<Stride> strides;
  for (const fairy::Way& way : ways) {
    const fairy::Offset first = way.empty.empty() ? way.to : way.empty.front();
    if (!way.hurdles.empty() || !way.moves || !way.captures ||
        way.to != static_cast<int>(way.empty.size() + 1) * first)
      throw refuse();
    const auto rides_on = [&way](const fairy::Way& other) {
      return other.empty == std::vector{way.to};
    };
    if (way.empty.empty())
      strides.push_back(
          {{way.to.files, way.to.ranks}, std::any_of(ways.begin(), ways.end(), rides_on)});
  }
  return strides;
}

std::span<const chess::Step> steps_of(Role role) {
  static constexpr std::array<chess::Step, 2> pawn_captures{{{-1, -1}, {1, -1}}};
  switch (role) {
    case Role::pawn: return pawn_captures;
    case Role::knight: return chess::knight_steps;
    case Role::bishop: return chess::bishop_steps;
    case Role::rook: return chess::rook_steps;
    default: return chess::king_steps;
  }
}

}  // namespace

std::vector<Stride> strides_of(Role role) {
  if (role > Role::king) return fairy_strides(role);
  std::vector<Stride> strides;
  strides.reserve(8);
  for (const chess::Step step : steps_of(role))
    strides.push_back({step, role >= Role::bishop && role <= Role::queen});
  return strides;
}

}  // namespace mansuba::tour
