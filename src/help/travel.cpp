#include "help/travel.hpp"

#include <algorithm>

namespace mansuba::help {
namespace {

using namespace chess;

constexpr std::size_t slot(Role role) { return static_cast<std::size_t>(role); }

}  // namespace

Travel::Travel(const Board& start, Color color, int victims)
    : color_(color), victims_(victims), castling_(start.castling & (3U << (2 * index_of(color)))) {}

Bitboard Travel::attacks(Role role, int from) const {
  switch (role) {
    case Role::pawn: return pawn_attacks(color_, from);
    case Role::knight: return knight_attacks(from);
    case Role::bishop: return bishop_lines(from);
    case Role::rook: return rook_lines(from);
    case Role::queen: return bishop_lines(from) | rook_lines(from);
    case Role::king: return king_attacks(from);
    case Role::none: break;
  }
  return 0;
}

Travel::Reached Travel::after_one_move(const Reached& reached, Bitboard pawn_files) const {
  Reached next = reached;
  for (const Role role : {Role::knight, Role::bishop, Role::rook, Role::queen, Role::king}) {
    for (const int from : Bits(reached[slot(role)])) next[slot(role)] |= attacks(role, from);
  }
  const Bitboard pawns = reached[slot(Role::pawn)];
  const Bitboard advanced =
      (pushes_of_pawns(color_, pawns, 0) | attacks_of_pawns(color_, pawns)) & pawn_files;
  next[slot(Role::pawn)] |= advanced & ~back_ranks;
  next[slot(Role::queen)] |= advanced & back_ranks;
  next[slot(Role::knight)] |= advanced & back_ranks;
  for (const int right : Bits(castling_)) {
    if (has_bit(reached[slot(Role::king)], castlings[right].king_from))
      next[slot(Role::king)] |= bit(castlings[right].king_to);
  }
  return next;
}

Travel::Arrivals Travel::arrivals(Role role, int from) const {
  Bitboard pawn_files = 0;
  for (int file = 0; file < 8; ++file) {
    if (std::abs(file - file_of(from)) <= victims_) pawn_files |= file_squares(file);
  }
  Reached reached{};
  reached[slot(role)] = bit(from);
  // Castling is counted as the king's move, so the rook gets its step for nothing.
  for (const int right : Bits(castling_)) {
    if (role == Role::rook && from == castlings[right].rook_from)
      reached[slot(role)] |= bit(castlings[right].rook_to);
  }
  Arrivals arrivals;
  for (auto& squares : arrivals) squares.fill(never);
  Reached earlier{};
  for (std::uint8_t moves = 0; reached != earlier; ++moves) {
    for (std::size_t as = 0; as < reached.size(); ++as) {
      for (const int square : Bits(reached[as] & ~earlier[as])) arrivals[as][square] = moves;
    }
    earlier = reached;
    reached = after_one_move(earlier, pawn_files);
  }
  return arrivals;
}

}  // namespace mansuba::help
