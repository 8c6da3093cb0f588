#include "fairy/conditions/all.hpp"
#include "fairy/rules.hpp"

namespace mansuba::fairy {
namespace {

template <bool OnCapture>
bool change_color(const Turn& turn) {
  if (turn.move.captures() == OnCapture)
    turn.recolor(turn.move.to, problem::Effect::Kind::new_color);
  return true;
}

}  // namespace

// A man that joins the other side may close a flight, as if the king could not take him.

constexpr Condition andernach_condition{
    "AndernachChess", "andernachchess andernach andernachschach echecsandernach", "",
    "A man that captures changes colour, unless he is royal or neutral."};
const Rule andernach{.name = andernach_condition.name,
                     .upsets = plain_captures | free_king_captures,
                     .effect = change_color<true>};

constexpr Condition anti_andernach_condition{
    "AntiAndernachChess",
    "antiandernachchess antiandernach antiandernachschach echecsantiandernach", "",
    "A man that moves without capturing changes colour, unless he is royal or neutral."};
const Rule anti_andernach{.name = anti_andernach_condition.name,
                          .upsets = fixed_colors | free_quiet_moves | free_king_captures,
                          .effect = change_color<false>};

}  // namespace mansuba::fairy
