#pragma once

#include <optional>

#include "base/random.hpp"
#include "naive/mailbox.hpp"

namespace naive {

using Game = std::vector<std::string>;

Mailbox opening_position();
Mailbox after(const Game& game);
/// The four fields of a FEN.
std::string fen_of(const Mailbox& board);

/// Some games are set on castling, on promotion or on taking en passant, and some avoid captures. A
/// game that ends in mate or stalemate is shorter.
Game random_game(mansuba::Random& random, int plies);

/// The sorted games of so many plies to these men, by trying every move that leaves time to put the
/// men in place. Nothing if that takes more than so many positions.
std::optional<std::vector<Game>> games_to(const Mailbox& diagram, int plies, int most_positions);

}  // namespace naive
