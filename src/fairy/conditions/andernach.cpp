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
const Rule andernach{.name = "AndernachChess",
                     .upsets = plain_captures | free_king_captures,
                     .effect = change_color<true>};
const Rule anti_andernach{.name = "AntiAndernachChess",
                          .upsets = fixed_colors | free_quiet_moves | free_king_captures,
                          .effect = change_color<false>};

}  // namespace mansuba::fairy
