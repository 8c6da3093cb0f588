#include "retro/games.hpp"

#include <deque>
#include <mutex>

#include "retro/all_moves.hpp"
#include "retro/analyst.hpp"
#include "retro/casts.hpp"
#include "retro/log_entry.hpp"

namespace mansuba::retro {
namespace {

/// So many pieces of work are shared out among the threads at a time.
constexpr std::size_t round_size = 128;
/// A task is a run of strategies, of about this much work by `work_of`.
constexpr int task_work = 256;
/// An outlook costs as much as several strategies do.
constexpr int strategies_for_an_outlook = 8;
/// In a shorter game, few casts fall to their own men alone.
constexpr int plies_for_sifting = 20;
/// A cast's own outlook spares one for each of its partners, so it pays only with several.
constexpr int partners_for_sifting = 3;
/// And it costs about as much as trying so many casts for partners.
constexpr std::size_t casts_worth_an_outlook = 256;
constexpr std::size_t least_thread_bytes = 1 << 20;

int work_of(BySide moves, const std::array<Cost, all_men>& costs) {
  for (Man man = 0; man < all_men; ++man) moves[side_of(man)] -= costs[man].moves;
  return (moves[0] + 1) * (moves[1] + 1) * (moves[0] + moves[1] + 1);
}

}  // namespace

/// The search for one length.
class GameSearch {
 public:
  GameSearch(GameFinder& finder, int plies, bool may_pass_diagram, const search::LineFound& found)
      : finder_(finder),
        pool_(finder.pool_),
        deductions_(finder.deductions_),
        plies_(plies),
        moves_(moves_in(plies)),
        last_stop_(may_pass_diagram ? nullptr : &finder.diagram_),
        found_(found),
        all_moves_table_(finder.share_ / 2),
        start_(pool_.nodes()) {
    if (pool_.size() > 1) all_moves_table_.share();
  }

  void run() try {
    if (deductions_.method != Deductions::Method::all_moves && find_casts())
      return try_strategies();
    try_all_moves(std::uint64_t{1} << 60);
  } catch (const Overtaken&) {  // NOLINT(bugprone-empty-catch)
  }

 private:
  /// The search of all moves has finished first.
  struct Overtaken {};
  struct TooManyCasts {};

  Analyst& analyst(std::size_t member = 0) { return pool_.searcher<Analyst>(member); }
  [[nodiscard]] double share_of(std::size_t member) const {
    return static_cast<double>(member) / static_cast<double>(pool_.size());
  }

  /// The results of `work` for each index, from all threads.
  template <class Work>
  auto map(std::size_t count, const Work& work) {
    std::vector<decltype(work(analyst(), 0))> results(count);
    std::mutex mutex;
    const auto run_one = [&](std::size_t member, std::size_t index) {
      auto result = work(analyst(member), index);
      const std::lock_guard lock(mutex);
      results[index] = std::move(result);
      return 0;
    };
    pool_.run(count, run_one, [](std::size_t, int) {});
    race();
    return results;
  }

  bool try_all_moves(std::uint64_t nodes) {
    if (!all_moves_log_)
      all_moves_log_ = LogEntry(finder_.notebook_, plies_, {}, found_).follow(all_moves_table_);
    const auto join = [&](std::size_t member, std::size_t) {
      Analyst& own = analyst(member);
      const Setting setting{all_moves_table_, own.node_limit, found_, last_stop_, share_of(member)};
      AllMoves search(finder_.diagram_, own.terrain(), deductions_.counting, setting);
      return own.node_limit.within(nodes, [&] { return search.expand(opening, plies_); })
          .has_value();
    };
    bool is_done = false;
    pool_.run(1, join, [&](std::size_t, bool answer) { is_done = answer; });
    return is_done;
  }

  /// Gives the search of all moves its turn, when that is due. It has a chance only where many
  /// moves are captures.
  void race() {
    constexpr std::uint64_t least_turn = 50'000;
    const int captures =
        losses_of(finder_.diagram_, Color::white) + losses_of(finder_.diagram_, Color::black);
    if (deductions_.method != Deductions::Method::raced || 5 * captures < plies_) return;
    const std::uint64_t spent = pool_.nodes() - start_ - raced_;
    const std::uint64_t due = 3 * captures >= plies_ ? spent : spent / 8;
    if (due < raced_ + least_turn) return;
    const std::uint64_t before = pool_.nodes();
    if (try_all_moves((due - raced_) / pool_.size())) throw Overtaken{};
    raced_ += pool_.nodes() - before;
  }

  void tick(int work) {
    analyst().node_limit.tick(work);
    if (++ticks_ % 1024 == 0) race();
  }

  /// Says whether they fit in memory.
  bool find_casts() try {
    for (const Color color : both_colors) {
      auto& casts = casts_[chess::index_of(color)];
      const auto keep = [&](const Cast& cast) {
        if (casts.size() > finder_.share_ / 4 / sizeof(Cast)) throw TooManyCasts{};
        casts.push_back(cast);
      };
      for_each_cast(
          finder_.diagram_, color, moves_[chess::index_of(color)], analyst().terrain(),
          [this] { tick(1); }, keep);
      if (casts.empty()) break;
    }
    return true;
  } catch (const TooManyCasts&) {
    casts_ = {};
    return false;
  }

  std::optional<Outlook> look_ahead(Analyst& own, const Strategy& open, BySide moves) const {
    LogEntry entry(finder_.notebook_, plies_, {&open, 1}, found_);
    if (entry.recall()) return std::nullopt;
    std::optional<Outlook> outlook = own.look_ahead(open, moves);
    if (!outlook) entry.finish();
    return outlook;
  }

  /// How many of the other side's casts make a strategy with this one, as far as that matters.
  int count_partners(Analyst& own, int side, const Cast& cast) const {
    int count = 0;
    for (const Cast& other : casts_[1 - side]) {
      count += own.has_strategies(strategy_of(side, cast, other), moves_, 1) ? 1 : 0;
      if (count == partners_for_sifting) break;
    }
    return count;
  }

  /// A cast has no game without a partner, nor if its men are too much in each other's way even
  /// with the other side off the board.
  bool may_have_game(Analyst& own, int side, const Cast& cast) const {
    if (casts_[1 - side].size() <= casts_worth_an_outlook) {
      const int partners = count_partners(own, side, cast);
      if (partners == 0) return false;
      if (partners < partners_for_sifting && !deductions_.is_eager) return true;
    }
    BySide moves{};
    moves[side] = moves_[side];
    return look_ahead(own, strategy_of(side, cast, {}), moves).has_value();
  }

  void sift(int side) {
    const bool pays = plies_ >= plies_for_sifting && casts_[1 - side].size() > 2;
    if (!deductions_.outlooks || !(pays || deductions_.is_eager)) return;
    const std::deque<Cast> all = std::exchange(casts_[side], {});
    for (std::size_t done = 0; done < all.size(); done += round_size) {
      const auto are_kept = map(
          std::min(round_size, all.size() - done),
          [&](Analyst& own, auto index) { return may_have_game(own, side, all[done + index]); });
      for (std::size_t index = 0; index < are_kept.size(); ++index) {
        if (are_kept[index]) casts_[side].push_back(all[done + index]);
      }
    }
  }

  [[nodiscard]] Strategy open_strategy(std::size_t index) const {
    return strategy_of(0, casts_[0][index / casts_[1].size()], casts_[1][index % casts_[1].size()]);
  }

  std::optional<Outlook> outlook_of(Analyst& own, const Strategy& open) const {
    if (!open.is_open()) return Outlook();
    if (!own.has_strategies(open, moves_, 1)) return std::nullopt;
    const bool pays =
        deductions_.is_eager || own.has_strategies(open, moves_, strategies_for_an_outlook);
    return deductions_.outlooks && pays ? look_ahead(own, open, moves_) : Outlook();
  }

  void try_strategies() {
    // The side with fewer casts goes first, as each of those that falls takes more pairs with it.
    const int first = casts_[0].size() <= casts_[1].size() ? 0 : 1;
    for (const int side : {first, 1 - first}) sift(side);
    CaptureChooser chooser(moves_, analyst().terrain(), [this](int work) { tick(work); });
    const std::size_t pairs = casts_[0].size() * casts_[1].size();
    for (std::size_t done = 0; done < pairs; done += round_size) {
      const auto outlooks = map(std::min(round_size, pairs - done), [&](Analyst& own, auto index) {
        return outlook_of(own, open_strategy(done + index));
      });
      for (std::size_t index = 0; index < outlooks.size(); ++index) {
        if (!outlooks[index]) continue;
        const Outlook& outlook = *outlooks[index];
        chooser.choose(open_strategy(done + index), outlook.ranges(),
                       [&](const Strategy& strategy, const auto& costs) {
                         if (outlook.allows(costs)) add(strategy, work_of(moves_, costs));
                         return true;
                       });
      }
    }
    do_tasks();
    play_long_strategies();
  }

  void add(const Strategy& strategy, int work) {
    if (last_task_work_ >= task_work || tasks_.empty()) {
      if (tasks_.size() == round_size) do_tasks();
      tasks_.emplace_back();
      last_task_work_ = 0;
    }
    tasks_.back().push_back(strategy);
    last_task_work_ += std::max(work, task_work / 16);
  }

  void do_tasks() {
    const search::Notebook* notebook = finder_.notebook_;
    const auto long_ones = map(tasks_.size(), [&](Analyst& own, std::size_t index) {
      std::vector<Strategy> left;
      LogEntry entry(finder_.notebook_, plies_, tasks_[index], found_);
      if ((notebook != nullptr && !notebook->owns_task(tasks_done_ + index)) || entry.recall())
        return left;
      for (const Strategy& strategy : tasks_[index]) {
        if (!own.try_to_play(strategy, plies_, last_stop_, entry.found())) left.push_back(strategy);
      }
      if (left.empty()) entry.finish();
      return left;
    });
    tasks_done_ += std::exchange(tasks_, {}).size();
    for (const auto& some : long_ones) long_.insert(long_.end(), some.begin(), some.end());
    if (long_.size() >= round_size) play_long_strategies();
  }

  /// They come last, so that a cook in an easy strategy is found in time. All threads play each.
  void play_long_strategies() {
    for (const Strategy& strategy : std::exchange(long_, {})) {
      LogEntry entry(finder_.notebook_, plies_, {&strategy, 1}, found_);
      if (entry.recall()) continue;
      if (analyst().prepare(strategy, plies_)) {
        search::Table& table = pool_.shared().table;
        table.clear();
        const auto log = entry.follow(table);
        const auto join = [&](std::size_t member, std::size_t) {
          analyst().play(plies_, {table, analyst(member).node_limit, entry.found(), last_stop_,
                                  share_of(member)});
          return 0;
        };
        pool_.run(1, join, [](std::size_t, int) {});
        if (log) log->discard();
      }
      entry.finish();
      race();
    }
  }

  GameFinder& finder_;
  search::ThreadPool& pool_;
  Deductions deductions_;
  int plies_;
  BySide moves_;
  const Board* last_stop_;
  const search::LineFound& found_;
  std::array<std::deque<Cast>, 2> casts_;
  std::vector<std::vector<Strategy>> tasks_;
  int last_task_work_ = 0;
  std::size_t tasks_done_ = 0;
  std::vector<Strategy> long_;

  search::Table all_moves_table_;
  std::unique_ptr<search::TableLog> all_moves_log_;
  /// The pool's nodes at the start, and those that the search of all moves has had.
  std::uint64_t start_;
  std::uint64_t raced_ = 0;
  unsigned ticks_ = 0;
};

GameFinder::GameFinder(const Board& diagram, Meter& meter, std::size_t bytes,
                       search::Notebook* notebook, Deductions deductions)
    : diagram_(diagram),
      share_(bytes / 4),
      notebook_(notebook),
      deductions_(deductions),
      pool_(
          meter, 2 * share_,
          [this, threads = std::max(meter.budget().threads, 1)](search::Shared&, Meter* own, bool) {
            return std::make_unique<Analyst>(
                own, diagram_, std::max(share_ / threads, least_thread_bytes), deductions_);
          },
          share_ / least_thread_bytes) {}

void GameFinder::find(int plies, bool may_pass_diagram, const search::LineFound& found) {
  GameSearch(*this, plies, may_pass_diagram, found).run();
}

}  // namespace mansuba::retro
