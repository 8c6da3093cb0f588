#pragma once

#include <vector>

#include "retro/opening.hpp"
#include "search/notebook.hpp"
#include "search/searcher.hpp"

namespace mansuba::retro {

/// What one thread's search for games works with. Threads that share the table start at different
/// moves: `share`, from 0 to below 1, says where.
struct Setting {
  search::Table& table;
  search::NodeLimit& node_limit;
  const search::LineFound& found;
  /// If given, no game may go on from these men with the side to move that has the move at the end.
  const Board* last_stop;
  double share = 0;
};

/// Keeps the score of a depth-first search. It reports each game, or the start of one as far as a
/// position whose games are all reported, and remembers the positions that lead to no game.
class Scorer {
 public:
  explicit Scorer(const Setting& setting) : setting_(setting) {}

  /// `men` must tell the position from all others. `rights` are as `rights_of` gives them, with
  /// those left out that cannot matter to the search.
  static search::Key key_of(const chess::PackedMen& men, int plies, unsigned rights) {
    return {men, static_cast<std::uint16_t>(plies << 8 | rights)};
  }
  static unsigned rights_of(const Board& board) { return passing_of(board) | board.castling; }
  static unsigned passing_of(const Board& board) {
    return board.en_passant == 0 ? 0 : (8 + chess::file_of(board.en_passant)) << 4;
  }

  /// Says whether a game goes on from `board`, which `move` has led to, and calls `expand` to find
  /// that out if it is not known.
  template <class Expand>
  bool follow(Move move, const Board& board, const search::Key& key, const Expand& expand) {
    const int plies = key.rights >> 8;
    if (plies > 0 && plies % 2 == 0 && setting_.last_stop != nullptr &&
        alike(board, *setting_.last_stop) == chess::all_squares)
      return false;
    if (plies > 0 && setting_.table.find(key).fails_within != 0) return false;
    line_.push_back(move);
    const auto reported = [&] { return key_of(key.men, plies, rights_of(board)); };
    bool has_game = plies == 0 || (has_found_ && setting_.table.find(reported()).mates_within == 0);
    if (has_game) {
      setting_.found(line_, plies == 0);
      has_found_ = true;
    } else {
      has_game = expand();
      has_game ? setting_.table.record(reported(), search::Bounds::mate(0))
               : setting_.table.record(key, search::Bounds::failure(plies));
    }
    line_.pop_back();
    return has_game;
  }

  /// Calls `step` for each of so many moves, and says whether it gave true for any.
  template <class Step>
  bool any_of(std::size_t count, const Step& step) const {
    const auto first = static_cast<std::size_t>(setting_.share * static_cast<double>(count));
    bool has_game = false;
    for (std::size_t index = first; index < count; ++index) has_game |= step(index);
    for (std::size_t index = 0; index < first; ++index) has_game |= step(index);
    return has_game;
  }

 private:
  const Setting& setting_;
  std::vector<Move> line_;
  bool has_found_ = false;
};

}  // namespace mansuba::retro
