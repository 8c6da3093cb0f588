#pragma once

#include <chrono>
#include <thread>

#include "mansuba/notation.hpp"
#include "mansuba/session.hpp"
#include "uci/commands.hpp"

namespace mansuba::uci {

/// Writes one line. Any thread may call it.
using Send = std::function<void(const std::string& line)>;

/// One `go`, on a thread of its own. It always ends with a `bestmove`.
class Search {
 public:
  Search(const CountedPosition& game, Go go, int threads, Session& session, Send send)
      : game_(game),
        go_(std::move(go)),
        send_(std::move(send)),
        thread_([this, threads, &session] { run(threads, session); }) {}

  /// Waits for the end, and stops a search that has no limit.
  ~Search() {
    if (go_.is_infinite || !(go_.mate || go_.nodes || go_.seconds)) stop();
    thread_.join();
  }

  void stop() {
    stop_ = true;
    stop_.notify_all();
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

  void run(int threads, Session& session) {
    const Budget budget{go_.seconds, session.share(1).memory_bytes, threads, &stop_};
    const mate::AnalysisLimits limits{
        go_.mate, go_.nodes, go_.moves.empty() ? std::nullopt : std::optional(go_.moves.front())};
    const std::uint64_t nodes = session.analyse(
        game_.position, limits, budget,
        [this](const mate::Evaluation& mate, std::uint64_t so_far) { report(mate, so_far); });
    send_("info " + counts(nodes));
    if (go_.is_infinite) stop_.wait(false);
    send_("bestmove " + best_move());
  }

  void report(const mate::Evaluation& mate, std::uint64_t nodes) {
    if (!go_.moves.empty() &&
        std::count(go_.moves.begin(), go_.moves.end(), mate.line.front()) == 0)
      return;
    best_line_ = mate.line;
    const int score = mate.is_mated ? -mate.moves : mate.moves;
    if (meets_fifty_move_rule(game_, mate.line))
      return send_(concat("info string #", score, " but for the fifty-move rule"));
    send_(concat("info depth ", mate.line.size(), " score mate ", score, ' ', counts(nodes),
                 mate.line.empty() ? "" : " pv ", join(mate.line, " ", to_uci)));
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
  Send send_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::vector<Move> best_line_;
  std::atomic<bool> stop_ = false;
  std::thread thread_;  // last, as it uses all the others
};

}  // namespace mansuba::uci
