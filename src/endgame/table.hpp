#pragma once

#include <functional>
#include <memory>
#include <unordered_map>

#include "base/pages.hpp"
#include "endgame/ending.hpp"
#include "endgame/row.hpp"

namespace mansuba::endgame {

/// The distances of one ending, where no side may castle or capture en passant.
struct Table {
  Ending ending;
  /// Left empty in the largest tables, which halves them. It follows from one move of White's.
  PagedArray<Row> white_to_move;
  PagedArray<Row> black_to_move;
};

/// Reads distances from tables, and keeps those that it has read in memory. For one thread.
class TableReader {
 public:
  /// Gives an ending's table, or throws.
  using Fetch = std::function<std::shared_ptr<const Table>(const Ending&)>;

  explicit TableReader(Fetch fetch) : fetch_(std::move(fetch)) {}

  /// The distance to mate of a legal position without castling rights.
  Distance distance(const chess::Board& board);
  /// For a board without the black king: the distance to mate with him on each square.
  Row row(const chess::Board& board);

  /// Adds to `values` what the side to move gets by a move that its man can make. The black king is
  /// not on the board.
  void add_move(Row& values, const chess::Board& board, Move move);

  /// Lets the tables go, to make room for others.
  void release();

 private:
  const Table& table_for(const chess::Board& board);
  Row row_by_white_moves(const chess::Board& board);
  void add_en_passant(Row& values, const chess::Board& board);

  Fetch fetch_;
  std::unordered_map<Ending, std::shared_ptr<const Table>, Ending::Hash> held_;
};

}  // namespace mansuba::endgame
