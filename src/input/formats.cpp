#include <array>

#include "base/registry.hpp"
#include "input/record.hpp"
#include "input/tasks.hpp"

namespace mansuba::input {

template <>
std::span<const Format<MateTask>* const> formats() {
  static const std::array all{
      MANSUBA_ENTRY(Format<MateTask>, json_format),      //
      MANSUBA_ENTRY(Format<MateTask>, mate_pgn_format),  //
      MANSUBA_ENTRY(Format<MateTask>, fns_format),       //
      MANSUBA_ENTRY(Format<MateTask>, csv_format),       //
      MANSUBA_ENTRY(Format<MateTask>, lichess_format),   //
      MANSUBA_ENTRY(Format<MateTask>, petrick_format),   //
      MANSUBA_ENTRY(Format<MateTask>, text_format),      //
      MANSUBA_ENTRY(Format<MateTask>, mate_fen_format),  //
      MANSUBA_ENTRY(Format<MateTask>, mate_epd_format),  //
  };
  return all;
}

template <>
std::span<const Format<GameTask>* const> formats() {
  static const std::array all{
      MANSUBA_ENTRY(Format<GameTask>, game_pgn_format),  //
  };
  return all;
}

template <>
std::span<const Format<WalkTask>* const> formats() {
  static const std::array all{
      MANSUBA_ENTRY(Format<WalkTask>, jocdesah_format),  //
      MANSUBA_ENTRY(Format<WalkTask>, grid_format),      //
  };
  return all;
}

template <>
std::span<const Format<TourTask>* const> formats() {
  static const std::array all{
      MANSUBA_ENTRY(Format<TourTask>, traveling_queen_format),  //
      MANSUBA_ENTRY(Format<TourTask>, tour_fen_format),         //
      MANSUBA_ENTRY(Format<TourTask>, tour_epd_format),         //
  };
  return all;
}

}  // namespace mansuba::input
