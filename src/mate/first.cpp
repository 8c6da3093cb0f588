#include "mate/first.hpp"

#include <array>
#include <optional>
#include <stdexcept>

#include "mate/selective_weights.hpp"
#include "mate/shortest.hpp"

namespace mansuba::mate {
namespace {

constexpr std::uint64_t first_turn_nodes = 5000;

/// A selective search, and its work in sixteenths of the exact search's. That is 0 once it has
/// given up.
struct Share {
  SelectiveSearch* selective;
  int turns;
};

}  // namespace

FirstMate::FirstMate(const chess::Board& root, search::ThreadPool& pool,
                     std::deque<endgame::Oracle>& oracles, Meter& meter,
                     std::size_t selective_bytes, MemoryPool& memory)
    : root_(root),
      pool_(pool),
      oracles_(oracles),
      meter_(meter),
      memory_(selective_bytes, memory),
      selective_(pool.size()) {}

/// Whether there is a mate, by an exact search of few nodes; nothing if those are not enough.
std::optional<bool> FirstMate::find_quickly(const chess::Board& board, int moves,
                                            int& no_mate_within) {
  search::Searcher& searcher = pool_.searcher();
  return searcher.node_limit.within(first_turn_nodes, [&] {
    while (no_mate_within < moves && !searcher.wins(board, no_mate_within + 1)) ++no_mate_within;
    return no_mate_within < moves;
  });
}

void FirstMate::find_key(const chess::Board& board, int moves, std::optional<Move> likely_key,
                         Result& result) {
  Defeat after_key;
  if (likely_key && find_defeat(chess::play(board, *likely_key), moves - 1, after_key)) {
    result.keys = {*likely_key};
    result.moves = after_key.moves + 1;
    // The likely key has skipped the short exact search, which may still show a quicker mate.
    if (!find_quickly(board, after_key.moves, result.no_mate_within).value_or(false)) return;
    moves = after_key.moves;
  } else if (!find(board, moves, result.no_mate_within)) {
    return;
  }
  const int found = length(board, moves);
  result.keys = {move(board, found)};
  result.moves = found;
}

bool FirstMate::find_defeat(const chess::Board& board, int moves, Defeat& defeat) {
  const Position position = PositionAccess::trusted(board);
  const std::vector<Move> defences = position.legal_moves();
  if (defences.empty()) return position.in_check();
  // A defence that plainly holds should not wait for the proof that another loses.
  for (const Move defence : defences) {
    int no_mate_within = 0;
    const std::optional<bool> loses =
        find_quickly(chess::play(board, defence), moves, no_mate_within);
    defeat.not_mated_within = std::max(defeat.not_mated_within, no_mate_within);
    if (loses == false) return false;
  }
  int longest = 0;
  for (const Move defence : defences) {
    const chess::Board defended = chess::play(board, defence);
    int no_mate_within = 0;
    const bool loses = find(defended, moves, no_mate_within);
    defeat.not_mated_within = std::max(defeat.not_mated_within, no_mate_within);
    if (!loses) return false;
    longest = std::max(longest, length(defended, moves));
  }
  defeat.moves = longest;
  return true;
}

bool FirstMate::find(const chess::Board& board, int moves, int& no_mate_within) {
  // A short search on this thread alone settles most puzzles.
  std::optional<bool> found = find_quickly(board, moves, no_mate_within);
  if (found) return *found;
  const int ruled_out = no_mate_within;
  const auto search = [&](std::size_t member, std::size_t /*index*/) {
    int helpers_count = ruled_out;
    return take_turns(member, board, moves, member == 0 ? no_mate_within : helpers_count);
  };
  pool_.run(1, search, [&found](std::size_t /*index*/, bool mates) { found = mates; });
  if (!*found) no_mate_within = moves;
  if (const auto distance = oracles_.front().look_up(board, board.turn))
    no_mate_within = std::min(*distance - 1, moves);
  return *found;
}

bool FirstMate::take_turns(std::size_t member, const chess::Board& board, int moves,
                           int& no_mate_within) {
  search::Searcher& searcher = pool_.searcher(member);
  SelectiveSearches& searches = selective_[member];
  if (!searches.widening) {
    const SearchTools tools{pool_.shared().table, searcher, oracles_[member], memory_};
    const bool portable = meter_.budget().portable;
    searches = {make_widening_search(tools, static_cast<int>(member), portable),
                make_proof_number_search(tools, static_cast<int>(member), portable)};
  }
  const auto deepen = [&] {
    for (; no_mate_within < moves; ++no_mate_within) {
      if (member == 0 && board == root_) meter_.report_lower_bound(no_mate_within + 1);
      if (searcher.wins(board, no_mate_within + 1)) return true;
    }
    return false;
  };
  // Each selective search finds mates that the other misses. Were there no mate, only the exact
  // search would help.
  std::array<Share, 2> shares{
      {{searches.widening.get(), selective_weights::widening_turn()},
       {searches.proof_numbers.get(), selective_weights::proof_number_turn()}}};
  // Turns grow, so that each search gets somewhere even when the tables are too small to keep its
  // work.
  for (std::uint64_t nodes = first_turn_nodes;; nodes += nodes / 4) {
    for (Share& share : shares) {
      if (share.turns <= 0) continue;
      const auto prove = [&] { return share.selective->prove(board, moves); };
      const std::optional<bool> found = searcher.node_limit.within(share.turns * nodes / 16, prove);
      if (found == true) return true;
      if (found == false) share.turns = 0;
    }
    if (const auto found = searcher.node_limit.within(nodes, deepen)) return *found;
  }
}

/// The bound and the key that the table holds for a won position. A bound that comes from an
/// endgame table has no key.
search::Bounds FirstMate::proof(const chess::Board& board, int moves) {
  pool_.searcher().node_limit.tick(4);
  const std::vector<Move> mates = mating_moves(PositionAccess::trusted(board));
  if (!mates.empty()) return search::Bounds::mate(1, mates.front());
  const auto recall = [&] {
    const auto distance = moves > 2 ? oracles_.front().look_up(board, board.turn) : std::nullopt;
    return distance ? search::Bounds::mate(*distance)
                    : pool_.shared().table.find(search::Key(board));
  };
  search::Bounds known = recall();
  // The table keeps few short mates, and may have dropped a long one. Found again on this thread
  // alone, the proof is its newest entry.
  if (int no_mate_within = 1; known.mates_within > moves) {
    if (!find_quickly(board, moves, no_mate_within)) take_turns(0, board, moves, no_mate_within);
    known = recall();
  }
  if (known.mates_within > moves) throw std::logic_error("a proved mate has no proof");
  return known;
}

Move FirstMate::move(const chess::Board& board, int length) {
  const search::Bounds known = proof(board, length);
  if (known.move != chess::no_move) return known.move;
  return ShortestStrategy(pool_.searcher(), oracles_.front()).move(board, known.mates_within);
}

void FirstMate::tighten(const chess::Board& board, Move move, int length) {
  pool_.shared().table.record(search::Key(board), search::Bounds::mate(length, move));
}

}  // namespace mansuba::mate
