#include "mate/first.hpp"

#include <optional>
#include <stdexcept>

#include "mansuba/mate.hpp"

namespace mansuba::mate {
namespace {

constexpr std::uint64_t first_turn_nodes = 5000;
/// The hunt's share of the work. Were there no mate, the exact search would need the rest.
constexpr std::uint64_t hunt_turns_per_exact_turn = 3;

}  // namespace

FirstMate::FirstMate(const chess::Board& root, search::ThreadPool& pool, Meter& meter,
                     std::size_t hunt_bytes)
    : root_(root),
      pool_(pool),
      meter_(meter),
      hunt_bytes_(hunt_bytes / pool.size()),
      hunters_(pool.size()) {}

std::optional<bool> FirstMate::find_quickly(const chess::Board& board, int moves,
                                            int& no_mate_within) {
  search::Searcher& searcher = pool_.searcher();
  return searcher.node_limit.within(first_turn_nodes, [&] {
    while (no_mate_within < moves && !searcher.wins(board, no_mate_within + 1)) ++no_mate_within;
    return no_mate_within < moves;
  });
}

int FirstMate::length_by(const chess::Board& board, Move key, int moves) {
  const Position attacked = PositionAccess::trusted(chess::play(board, key));
  if (attacked.is_checkmate()) return 1;
  int longest = 0;
  for (const Move defence : attacked.legal_moves()) {
    const chess::Board defended = chess::play(chess::board_of(attacked), defence);
    int no_mate_within = 0;
    if (!find(defended, moves - 1, no_mate_within)) return 0;
    longest = std::max(longest, 1 + length(defended, moves - 1));
  }
  return longest;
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
  return *found;
}

bool FirstMate::take_turns(std::size_t member, const chess::Board& board, int moves,
                           int& no_mate_within) {
  search::Searcher& searcher = pool_.searcher(member);
  std::unique_ptr<Hunter>& hunter = hunters_[member];
  if (!hunter)
    hunter = make_hunter(pool_.shared(), searcher, hunt_bytes_, static_cast<int>(member),
                         meter_.budget().portable);
  const auto hunt = [&] { return hunter->hunt(board, moves); };
  const auto deepen = [&] {
    for (; no_mate_within < moves; ++no_mate_within) {
      if (member == 0 && board == root_) meter_.report_lower_bound(no_mate_within + 1);
      if (searcher.wins(board, no_mate_within + 1)) return true;
    }
    return false;
  };
  // Turns grow, so that each search gets somewhere even when the tables are too small to keep its
  // work.
  for (std::uint64_t nodes = first_turn_nodes;; nodes += nodes / 2) {
    if (const auto found = searcher.node_limit.within(hunt_turns_per_exact_turn * nodes, hunt))
      return *found || deepen();
    if (const auto found = searcher.node_limit.within(nodes, deepen)) return *found;
  }
}

search::Bounds FirstMate::proof(const chess::Board& board, int moves) {
  pool_.searcher().node_limit.tick(4);
  const std::vector<Move> mates = mating_moves(PositionAccess::trusted(board));
  if (!mates.empty()) return search::Bounds::mate(1, mates.front());
  const search::Key key(board);
  search::Table& table = pool_.shared().table;
  // The table may have dropped the proof. Found again on this thread alone, it is the newest entry.
  int no_mate_within = 1;
  if (table.find(key).mates_within > moves) take_turns(0, board, moves, no_mate_within);
  const search::Bounds known = table.find(key);
  if (known.mates_within > moves) throw std::logic_error("a proved mate has no proof");
  return known;
}

}  // namespace mansuba::mate
