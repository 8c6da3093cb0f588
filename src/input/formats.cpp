#include <array>

#include "input/record.hpp"
#include "input/tasks.hpp"

namespace mansuba::input {

extern const Format<MateTask> json_format;
extern const Format<MateTask> mate_pgn_format;
extern const Format<MateTask> fns_format;
extern const Format<MateTask> csv_format;
extern const Format<MateTask> lichess_format;
extern const Format<MateTask> petrick_format;
extern const Format<MateTask> text_format;
extern const Format<MateTask> mate_fen_format;
extern const Format<MateTask> mate_epd_format;

template <>
std::span<const Format<MateTask>* const> formats() {
  static constexpr std::array all{&json_format, &mate_pgn_format, &fns_format,
                                  &csv_format,  &lichess_format,  &petrick_format,
                                  &text_format, &mate_fen_format, &mate_epd_format};
  return all;
}

extern const Format<GameTask> game_pgn_format;

template <>
std::span<const Format<GameTask>* const> formats() {
  static constexpr std::array all{&game_pgn_format};
  return all;
}

extern const Format<WalkTask> jocdesah_format;
extern const Format<WalkTask> grid_format;

template <>
std::span<const Format<WalkTask>* const> formats() {
  static constexpr std::array all{&jocdesah_format, &grid_format};
  return all;
}

extern const Format<TourTask> traveling_queen_format;
extern const Format<TourTask> tour_fen_format;
extern const Format<TourTask> tour_epd_format;

template <>
std::span<const Format<TourTask>* const> formats() {
  static constexpr std::array all{&traveling_queen_format, &tour_fen_format, &tour_epd_format};
  return all;
}

}  // namespace mansuba::input
