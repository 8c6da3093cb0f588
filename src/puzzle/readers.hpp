#pragma once

#include "puzzle/record.hpp"
#include "puzzle/tasks.hpp"

namespace mansuba::puzzle {

bool starts_with_count(const Preview& preview);
Reader<MateTask> open_petrick(LineReader& lines, const MateTask::Defaults& defaults);
Reader<TourTask> open_traveling_queen(LineReader& lines, const TourTask::Defaults& defaults);

Reader<MateTask> open_mate_epd(LineReader& lines, const MateTask::Defaults& defaults);

Reader<TourTask> open_tour_epd(LineReader& lines, const TourTask::Defaults& defaults);

bool is_pgn(const Preview& preview);
Reader<MateTask> open_mate_pgn(LineReader& lines, const MateTask::Defaults& defaults);
Reader<GameTask> open_games(LineReader& lines, const GameTask::Defaults& defaults);

bool is_lichess_table(const Preview& preview);
Reader<MateTask> open_lichess(LineReader& lines, const MateTask::Defaults& defaults);

bool has_jocdesah_header(const Preview& preview);
Reader<WalkTask> open_jocdesah(LineReader& lines, const WalkTask::Defaults& defaults);
Reader<WalkTask> open_grid(LineReader& lines, const WalkTask::Defaults& defaults);

}  // namespace mansuba::puzzle
