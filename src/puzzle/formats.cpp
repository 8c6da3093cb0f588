#include <array>

#include "puzzle/readers.hpp"

namespace mansuba::puzzle {

template <>
std::span<const Format<MateTask>> formats() {
  static constexpr std::array all{
      Format<MateTask>{"pgn", is_pgn, open_mate_pgn},
      Format<MateTask>{"lichess", is_lichess_table, open_lichess},
      Format<MateTask>{"petrick", starts_with_count, open_petrick},
      Format<MateTask>{"fen", recognises_anything, open_mate_epd},
      Format<MateTask>{"epd", recognises_anything, open_mate_epd},
  };
  return all;
}

template <>
std::span<const Format<GameTask>> formats() {
  static constexpr std::array all{Format<GameTask>{"pgn", recognises_anything, open_games}};
  return all;
}

template <>
std::span<const Format<WalkTask>> formats() {
  static constexpr std::array all{
      Format<WalkTask>{"jocdesah", has_jocdesah_header, open_jocdesah},
      Format<WalkTask>{"grid", recognises_anything, open_grid},
  };
  return all;
}

template <>
std::span<const Format<TourTask>> formats() {
  static constexpr std::array all{
      Format<TourTask>{"traveling-queen", starts_with_count, open_traveling_queen},
      Format<TourTask>{"fen", recognises_anything, open_tour_epd},
      Format<TourTask>{"epd", recognises_anything, open_tour_epd},
  };
  return all;
}

}  // namespace mansuba::puzzle
