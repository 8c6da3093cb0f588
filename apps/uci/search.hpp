#pragma once

#include <chrono>
#include <condition_variable>
#include <thread>
#include <utility>

#include "mansuba/notation.hpp"
#include "mansuba/session.hpp"
#include "uci/commands.hpp"

namespace mansuba::uci {

/// Writes one line. Any thread may call it.
using Send = std::function<void(const std::string& line)>;

/// What the GUI has set.
struct Settings {
  std::size_t megabytes = 1024;
  int threads = 1;
  std::size_t lines = 1;
  bool ponders = false;
};

/// One `go`, on a thread of its own. It always ends with a `bestmove`.
class Search {
 public:
  Search(const CountedPosition& game, Go go, const Settings& settings, Session& session, Send send)
      : game_(game),
        go_(std::move(go)),
        settings_(settings),
        send_(std::move(send)),
        is_pondering_(go_.ponders),
        thread_([this, &session] { run(session); }) {}

  /// Waits for the end, and stops a search that has no limit.
  ~Search() {
    if (go_.is_infinite || is_pondering_ || !(go_.mate || go_.nodes || go_.seconds)) stop();
    thread_.join();
    stop();
    if (clock_.joinable()) clock_.join();
  }

  void stop() {
    const std::lock_guard lock(mutex_);
    stop_ = true;
    changed_.notify_all();
  }

  /// The move that was pondered on has been played, so the search goes on with its clock running.
  void hit() {
    const std::lock_guard lock(mutex_);
    if (!std::exchange(is_pondering_, false)) return;
    changed_.notify_all();
    if (!go_.seconds) return;
    clock_ = std::thread([this] {
      std::unique_lock waiting(mutex_);
      changed_.wait_for(waiting, std::chrono::duration<double>(std::min(*go_.seconds, 1e9)),
                        [this] { return stop_.load(); });
      stop_ = true;
    });
  }

 private:
  /// Whether the side that loses could claim a draw on the way, before its move or with it.
  static bool meets_fifty_move_rule(CountedPosition game, const std::vector<Move>& line) {
    for (std::size_t ply = 0; ply < line.size(); ++ply) {
      const bool is_defenders_turn = (line.size() - ply) % 2 == 0;
      if (is_defenders_turn && game.counters.halfmove_clock >= 99) return true;
      game.play(line[ply]);
    }
    return false;
  }

  void run(Session& session) {
    const Budget budget{go_.ponders ? std::nullopt : go_.seconds, session.share(1).memory_bytes,
                        settings_.threads, &stop_};
    const std::uint64_t nodes = session.analyse(
        game_.position, {go_.mate, go_.nodes, go_.moves, settings_.lines}, budget,
        [this](const mate::Evaluation& mate, std::uint64_t so_far) { report(mate, so_far); });
    send_("info " + counts(nodes));
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return stop_ || !(go_.is_infinite || is_pondering_); });
    lock.unlock();
    send_(concat(
        "bestmove ", best_move(),
        best_line_.size() > 1 && settings_.ponders ? " ponder " + to_uci(best_line_[1]) : ""));
  }

  void report(const mate::Evaluation& mate, std::uint64_t nodes) {
    if (mate.rank == 0) best_line_ = mate.line;
    const int score = mate.is_mated ? -mate.moves : mate.moves;
    if (meets_fifty_move_rule(game_, mate.line))
      return send_(concat("info string #", score, " but for the fifty-move rule"));
    send_(concat("info depth ", mate.line.size(),
                 settings_.lines > 1 ? concat(" multipv ", mate.rank + 1) : "", " score mate ",
                 score, ' ', counts(nodes), mate.line.empty() ? "" : " pv ",
                 join(mate.line, " ", to_uci)));
  }

  [[nodiscard]] std::string counts(std::uint64_t nodes) const {
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start_;
    const double seconds = std::max(elapsed.count(), 1e-3);
    return concat("nodes ", nodes, " nps ",
                  static_cast<std::uint64_t>(static_cast<double>(nodes) / seconds), " time ",
                  static_cast<std::uint64_t>(1000 * seconds));
  }

  [[nodiscard]] std::string best_move() const {
    if (!best_line_.empty()) return to_uci(best_line_.front());
    const std::vector<Move> moves = go_.moves.empty() ? game_.position.legal_moves() : go_.moves;
    if (moves.empty()) return "0000";
    const auto safe = std::find_if(moves.begin(), moves.end(), [this](Move move) {
      return mate::mating_moves(game_.position.after(move)).empty();
    });
    return to_uci(safe == moves.end() ? moves.front() : *safe);
  }

  CountedPosition game_;
  Go go_;
  Settings settings_;
  Send send_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::vector<Move> best_line_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<bool> stop_ = false;
  bool is_pondering_;
  std::thread clock_;
  std::thread thread_;  // last, as it uses all the others
};

}  // namespace mansuba::uci
