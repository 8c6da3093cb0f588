#include "help/guided.hpp"

#include "help/outlook.hpp"
#include "help/searcher.hpp"
#include "mate/goal.hpp"
#include "search/ply_lists.hpp"

namespace mansuba::help {
namespace {

using namespace chess;
using problem::Play;

/// Depth-first search that hands each move the finales that it keeps within reach, and drops the
/// move when there are none.
template <class Cpu>
class Guided final : public GuidedSearch {
 public:
  Guided(const Cast& cast, Travel& travel, search::NodeLimit& node_limit)
      : cast_(cast),
        stipulation_(cast.stipulation),
        node_limit_(node_limit),
        at_start_(cast),
        lineup_(cast),
        outlook_(cast, travel, lineup_) {}

  void search(std::span<const Finale> finales, int plies, search::Table& visits, double share,
              const LineFound& found) override {
    visits_ = &visits;
    share_ = share;
    found_ = &found;
    lineup_ = at_start_;
    line_.clear();
    extend(cast_.start, plies, outlook_.start(finales));
  }

 private:
  struct Ply {
    MoveList moves;
    /// Those that let the man move at all, and those that are left after one of its moves.
    std::vector<Prospect> for_man;
    std::vector<Prospect> after_move;
  };

  /// Reports every solution that goes on from `board`, and says whether there was one.
  bool extend(const Board& board, int plies, Prospects prospects) {
    const Side side = board.turn == cast_.colors[mating] ? mating : mated;
    bool is_solved = side == mating && finish(board, plies, prospects);
    if (plies == 1) return is_solved;
    Ply& ply = plies_.at(plies);
    if (ply.after_move.size() < prospects.size()) {
      ply.for_man.resize(prospects.size());
      ply.after_move.resize(prospects.size());
    }
    ply.moves.clear();
    const Bitboard movers = outlook_.list_destinations(side, prospects);
    if (movers == 0) return is_solved;
    Cpu::run([&] {
      UsefulMoves listed{ply.moves, movers, outlook_.destinations()};
      generate_moves<Cpu>(board, listed);
    });
    if (share_ > 0) {
      const auto first = static_cast<std::size_t>(share_ * static_cast<double>(ply.moves.size()));
      std::rotate(ply.moves.begin(), ply.moves.begin() + first, ply.moves.end());
    }
    int from = -1;
    Prospects for_man;
    for (const Move move : ply.moves) {
      if (std::exchange(from, move.from) != move.from)
        for_man = outlook_.select(lineup_.man_on(from), side, prospects, ply.for_man.data());
      is_solved |= try_move(board, move, plies, for_man, ply.after_move.data());
    }
    return is_solved;
  }

  /// Keeps the moves of `movers` that go to their `destinations`, and all those of their pawns.
  struct UsefulMoves {
    MoveList& moves;
    Bitboard movers;
    const SquareTable& destinations;

    void add_piece_moves(int from, Bitboard targets) {
      if (has_bit(movers, from)) moves.add_piece_moves(from, targets & destinations[from]);
    }
    void add_pawn_moves(int step, Bitboard targets) {
      moves.add_pawn_moves(step, targets & (step > 0 ? movers << step : movers >> -step));
    }
  };

  bool try_move(const Board& board, Move move, int plies, Prospects prospects, Prospect* out) {
    node_limit_.tick(1 + prospects.size() / 16);
    const Shift first = lineup_.first_shift(move);
    const std::optional<Shift> second = lineup_.second_shift(board, move);
    const auto keep_in_reach = [&] {
      if (second) prospects = outlook_.narrow(prospects, *second, 0, out);
      prospects = outlook_.narrow(prospects, first, 1, out);
      return !prospects.empty();
    };
    // A long list takes longer to narrow than the position takes to look up.
    const bool is_short = prospects.size() <= 24;
    if (is_short && !keep_in_reach()) return false;
    if (second) lineup_.make(*second);
    lineup_.make(first);
    line_.push_back(move);
    const Board next = play(board, move);
    const bool is_solved = visit(next, plies - 1, [&] {
      if (!is_short && !keep_in_reach()) return Prospects();
      return outlook_.keep_feasible(prospects, cast_.side_of(first.man), plies - 1, out);
    });
    line_.pop_back();
    lineup_.undo(first);
    if (second) lineup_.undo(*second);
    return is_solved;
  }

  /// `board` is as the last move left it.
  template <class ListProspects>
  bool visit(const Board& board, int plies, const ListProspects& list_prospects) {
    node_limit_.tick(2);
    if (plies == 1) {
      const Prospects prospects = list_prospects();
      return !prospects.empty() && go_on(board, plies, prospects);
    }
    const search::Key place = lineup_.place(board);
    const search::Bounds known = visits_->find(place);
    // Sound although this line may have other finales in reach than the line that came here first:
    // a continuation to any finale of the batch would have continued that line too, so its search
    // would have found it. And a solution that fits in n plies fits in more.
    if (known.fails_within >= plies) return false;
    if (known.mates_within <= plies &&
        visits_->find(lineup_.place(board, plies)).mates_within == plies) {
      report(false);
      return true;
    }
    const std::uint64_t nodes = node_limit_.nodes();
    const Prospects prospects = list_prospects();
    if (!prospects.empty() && go_on(board, plies, prospects)) {
      visits_->record(lineup_.place(board, plies), search::Bounds::mate(plies));
      visits_->record(place, search::Bounds::mate(plies));
      return true;
    }
    // A dead end is found again sooner than it is stored.
    if (node_limit_.nodes() > nodes) visits_->record(place, search::Bounds::failure(plies));
    return false;
  }

  bool go_on(const Board& board, int plies, Prospects prospects) {
    if (!stipulation_.series) return extend(board, plies, prospects);
    const bool is_solved = stipulation_.play != Play::direct && finish(board, plies, prospects);
    if (is_solved && stipulation_.play == Play::self) return true;
    if (plies == plies_after_series(stipulation_) || in_check<Cpu>(board)) return is_solved;
    return extend(pass(board), plies, prospects) || is_solved;
  }

  /// Reports the moves that reach the goal at once.
  bool finish(const Board& board, int plies, Prospects prospects) {
    const int moves_to_spare = cast_.moves_in(plies)[mated];
    // The mated side must have no move left that a fate needs.
    const auto is_ripe = [&](Prospect prospect) { return prospect.slack[mated] >= moves_to_spare; };
    // A series ends wherever the mate is forced, even if that finale is in another batch.
    if (stipulation_.play != Play::self &&
        std::none_of(prospects.begin(), prospects.end(), is_ripe))
      return false;
    const problem::Goal goal = stipulation_.goal;
    if (!(stipulation_.play == Play::self ? mate::must_reach_goal<Cpu>(board, goal)
                                          : mate::has_goal_move<Cpu>(board, goal)))
      return false;
    report_last_moves(board);
    return true;
  }

  void report(bool reaches_goal) {
    node_limit_.tick(4 * line_.size());
    (*found_)(line_, reaches_goal);
  }

  [[gnu::noinline]] void report_last_moves(const Board& board) {
    for (const Move move : PositionAccess::trusted(board).legal_moves()) {
      if (!mate::is_goal<Cpu>(play(board, move), stipulation_.goal)) continue;
      line_.push_back(move);
      report(true);
      line_.pop_back();
    }
  }

  const Cast& cast_;
  const problem::Stipulation& stipulation_;
  search::NodeLimit& node_limit_;
  const Lineup at_start_;
  Lineup lineup_;
  Outlook outlook_;
  search::PlyLists<Ply> plies_;
  search::Table* visits_ = nullptr;
  double share_ = 0;
  const LineFound* found_ = nullptr;

  std::vector<Move> line_;
};

}  // namespace

std::unique_ptr<GuidedSearch> make_guided_search(const Cast& cast, Travel& travel,
                                                 search::NodeLimit& node_limit, bool portable) {
  return with_best_cpu(portable, [&]<class Cpu>(Cpu) -> std::unique_ptr<GuidedSearch> {
    return std::make_unique<Guided<Cpu>>(cast, travel, node_limit);
  });
}

}  // namespace mansuba::help
