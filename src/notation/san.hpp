#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "chess/board.hpp"
#include "mansuba/board.hpp"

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

MoveReading read_move(const chess::Board& board, std::string_view text, const Language& language);

/// "illegal move 'Ke3'"
std::string describe(MoveFault fault, std::string_view text);

}  // namespace mansuba::notation
