#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "board/language.hpp"
#include "chess/board.hpp"

namespace mansuba::notation {

enum class MoveFault : std::uint8_t {
  none,
  no_move,
  illegal,
  lacks_promotion,
  ambiguous,
  ambiguous_language
};

struct MoveReading {
  Move move = chess::no_move;
  MoveFault fault = MoveFault::none;
};

MoveReading read_move(const chess::Board& board, std::string_view text,
                      const board::Language& language);

/// A legal move in SAN, without a sign for check.
std::string spell_move(const chess::Board& board, Move move, const board::Language& language);

/// "illegal move 'Ke3'"
std::string describe(MoveFault fault, std::string_view text);

}  // namespace mansuba::notation
