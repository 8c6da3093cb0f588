#include "endgame/oracle.hpp"

#include <bit>

#include "endgame/material.hpp"

namespace mansuba::endgame {
namespace {

using namespace chess;

/// The tables know only White as the attacker.
Board for_white(const Board& board, Color attacker) {
  return attacker == Color::white ? board : with_colors_exchanged(board);
}

std::uint32_t material_of(const Board& board) {
  std::uint32_t material = 0;
  for (const int square : Bits(occupied_squares(board) & ~board.kings)) {
    const Piece piece = piece_at(board, square);
    material += 1U << (2 * (6 * index_of(piece.color) + static_cast<int>(piece.role)));
  }
  return 2 * material + (board.castling != 0 ? 1 : 0);
}

}  // namespace

Oracle::Oracle(Tablebase& tablebase, Meter* meter)
    : tablebase_(tablebase),
      meter_(meter),
      reader_([this](const Ending& ending) { return fetch(ending); }) {}

bool Oracle::covers(const Board& board) {
  return count_men(board) < most_men ||
         (count_men(board) == most_men && !has_several(board.pawns) && board.castling == 0);
}

std::uint64_t Oracle::price(const Board& board) {
  constexpr std::uint64_t nodes_per_row = 25;
  // Each pawn brings in the tables of its four promotions.
  constexpr std::array tables_by_pawns{1, 5, 20};
  return (10 * nodes_per_row * tables_by_pawns[std::popcount(board.pawns)])
         << (6 * (count_men(board) - 2));
}

std::size_t Oracle::bytes_for(const Board& board) {
  constexpr std::size_t megabyte = 1 << 20;
  if (count_men(board) < 4) return megabyte;
  if (count_men(board) < most_men) return (board.pawns == 0 ? 8 : 32) * megabyte;
  return (board.pawns == 0 ? 420 : 950) * megabyte;
}

bool Oracle::can_afford(const Board& board) const {
  return meter_ != nullptr && tablebase_.pool().bytes() >= bytes_for(board) &&
         meter_->has_time_for(price(board));
}

std::shared_ptr<const Table> Oracle::fetch(const Ending& ending) {
  if (std::shared_ptr<const Table> table = tablebase_.find(ending)) return table;
  if (!may_compute_) throw Missing{};
  reader_.release();
  return tablebase_.get(ending, *meter_);
}

std::optional<Distance> Oracle::read(const Board& board, bool may_compute) {
  may_compute_ = may_compute;
  try {
    if (board.castling == 0) return reader_.distance(board);
    return may_compute ? castling_.distance(board, reader_, *meter_) : castling_.known(board);
  } catch (const Missing&) {
    return std::nullopt;
  } catch (const std::bad_alloc&) {
    return std::nullopt;  // the search does without
  }
}

void Oracle::expect(const Board& board, Color attacker) {
  Account& account = accounts_[material_of(for_white(board, attacker))];
  account.spent = std::max(account.spent, price(board) / 8 * 7);
}

std::optional<Distance> Oracle::look_up(const Board& board, Color attacker) {
  return covers(board) ? read(for_white(board, attacker), false) : std::nullopt;
}

std::optional<Distance> Oracle::insist(const Board& board, Color attacker) {
  if (!covers(board)) return std::nullopt;
  const bool fits = tablebase_.pool().bytes() >= bytes_for(board);
  if (const std::optional<Distance> distance = read(for_white(board, attacker), fits))
    return distance;
  throw std::bad_alloc();
}

std::optional<Distance> Oracle::consult(const Board& board, Color attacker, std::uint64_t nodes) {
  if (!covers(board)) return std::nullopt;
  const Board turned = for_white(board, attacker);
  Account& account = accounts_[material_of(turned)];
  account.spent += nodes;
  const bool pays = account.spent >= price(board);
  if (account.spent < account.next_look && !pays) return std::nullopt;
  if (const std::optional<Distance> distance = read(turned, pays && can_afford(board)))
    return distance;
  if (pays) account.spent = 0;
  account.next_look = account.spent + nodes_between_looks;
  return std::nullopt;
}

}  // namespace mansuba::endgame
