#include "mate/choices.hpp"

namespace mansuba::mate {

void Choices::add(const chess::Board& board, const Tree& tree, ShortestStrategy& strategy,
                  Meter& meter, MemoryPool& memory) {
  meter.tick();
  if (const search::Stage stage{search::Key(board), 0}; !moves_.contains(stage)) {
    std::vector<Move> moves = strategy.quickest_moves(board);
    memory.take(search::stage_entry_bytes + moves.capacity() * sizeof(Move));
    moves_.emplace(stage, std::move(moves));
  }
  const chess::Board attacked = chess::play(board, tree.move);
  for (const Tree& threat : tree.threat)
    add(chess::pass(attacked), threat, strategy, meter, memory);
  for (const auto& [defence, answer] : tree.variations)
    add(chess::play(attacked, defence), answer, strategy, meter, memory);
}

}  // namespace mansuba::mate
