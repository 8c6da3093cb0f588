#include "mate/choices.hpp"

#include "mate/shortest.hpp"

namespace mansuba::mate {

Choices::Choices(const Position& position, const Tree& tree, search::Searcher& searcher,
                 Meter& meter) {
  add(chess::board_of(position), tree, searcher, meter);
}

void Choices::add(const chess::Board& board, const Tree& tree, search::Searcher& searcher,
                  Meter& meter) {
  meter.tick();
  if (const search::Stage stage{search::Key(board), 0}; !moves_.contains(stage)) {
    const int length = ShortestStrategy(searcher).length(board, longest_mate);
    std::vector<Move> moves = PositionAccess::trusted(board).legal_moves();
    std::erase_if(moves,
                  [&](Move move) { return !searcher.loses(chess::play(board, move), length - 1); });
    meter.reserve(search::stage_entry_bytes + moves.capacity() * sizeof(Move));
    moves_.emplace(stage, std::move(moves));
  }
  const chess::Board attacked = chess::play(board, tree.move);
  for (const Tree& threat : tree.threat) add(chess::pass(attacked), threat, searcher, meter);
  for (const auto& [defence, answer] : tree.variations)
    add(chess::play(attacked, defence), answer, searcher, meter);
}

}  // namespace mansuba::mate
