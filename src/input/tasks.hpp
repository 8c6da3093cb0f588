#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "board/language.hpp"
#include "chess/board.hpp"
#include "mansuba/position.hpp"
#include "mansuba/tour.hpp"
#include "mansuba/walk.hpp"
#include "notation/epd.hpp"
#include "notation/pgn.hpp"

namespace mansuba::input {

/// How the moves in a file are read.
struct MoveDefaults {
  /// Null to tell it from the moves.
  const board::Language* language = nullptr;
};

/// What a record holds beside its puzzle, and keeps when it is written again.
struct Source {
  int halfmove_clock = 0;
  int move_number = 1;
  notation::Tags tags{};
  std::vector<notation::Operation> operations{};
  std::optional<std::int64_t> rating{};
  /// Words with blanks between them.
  std::string themes{};

  void keep_tags(notation::Tags all) {
    tags = std::move(all);
    rating = parse_integer(notation::tag_value(tags, "Rating"));
    themes = notation::tag_value(tags, "Themes");
  }

  /// Brings the counters past `move`, which may be a pass.
  void count_move(const chess::Board& before, Move move) {
    const bool resets_clock = move != chess::no_move &&
                              (has_bit(before.pawns, move.from) || chess::is_capture(before, move));
    halfmove_clock = resets_clock ? 0 : halfmove_clock + 1;
    move_number += before.turn == Color::black ? 1 : 0;
  }
};

struct MateTask {
  using Defaults = MoveDefaults;

  Position position;
  /// The limit on the length, unless the caller gives one.
  int max_moves = 5;
  std::optional<int> stated_moves{};
  /// Set when the claim is a range, which ends at `stated_moves`.
  std::optional<int> fewest_stated_moves{};
  /// The opponent's moves, when the claim is that the side to move gets mated. The stated keys are
  /// then defences that last that long, and the stated line starts with a defence.
  std::optional<int> stated_mated_in{};
  /// That neither side has a mate.
  bool states_no_mate = false;
  std::vector<Move> stated_keys{};
  /// Moves that are said not to be keys.
  std::vector<Move> avoided_moves{};
  /// The stated solution from its key on, as far as it is legal.
  std::vector<Move> stated_line{};
  /// A stated key, and the move after `stated_line`, as written, if they cannot be played.
  std::optional<std::string> illegal_key{};
  std::optional<std::string> illegal_continuation{};
  Source source{};

  [[nodiscard]] bool states_length() const {
    return stated_moves || stated_mated_in || states_no_mate;
  }
};

struct GameTask {
  using Defaults = MoveDefaults;

  /// The rules of chess allow no game longer than 17,697 plies.
  static constexpr std::size_t max_plies = 20'000;

  /// In its file, from 1.
  std::size_t number;
  std::string white;
  std::string black;
  Position start;
  Source source;
  /// The main line, as far as it is legal. A pass is a move from a1 to a1.
  std::vector<Move> moves{};
  /// Why the main line stops short, if it does.
  std::optional<InputError> fault{};
};

struct WalkTask {
  struct Defaults {
    walk::Rules rules;
    /// The toll of each kind that `rules` does not list.
    std::optional<std::int64_t> toll{};
    /// An editor also shows grids that have no start or goal yet.
    bool needs_ends = true;
    /// Reading stops at a grid that takes more than this.
    std::size_t memory_bytes = std::numeric_limits<std::size_t>::max();
  };

  walk::Grid grid;
  walk::Rules rules;
  /// The grid did not fit in memory.
  bool is_cut_short = false;
  /// It came as a JocDeSah file.
  bool has_header = false;

  [[nodiscard]] std::size_t grid_bytes() const {
    return static_cast<std::size_t>(grid.rows()) * grid.columns() / 4 * 3;
  }
};

struct TourTask {
  /// Whatever is set here takes the place of what a puzzle says.
  struct Defaults {
    std::optional<std::string> rules{};
    std::optional<std::vector<tour::Square>> targets{};
    std::optional<tour::Square> end{};
    std::optional<tour::Square> end_beside{};
    bool ordered = false;
    bool avoid_attacked = false;

    void apply_to(tour::Puzzle& changed) const {
      if (rules) changed.rules = *rules;
      if (targets) changed.targets = *targets;
      if (end || end_beside) {
        changed.end = end;
        changed.end_beside = end_beside;
      }
      changed.ordered |= ordered;
      changed.avoid_attacked |= avoid_attacked;
    }
  };

  tour::Puzzle puzzle;
  /// The stated number of moves.
  std::optional<int> par{};
  /// Those of its EPD line.
  std::vector<notation::Operation> operations{};
};

}  // namespace mansuba::input
