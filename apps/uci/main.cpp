// A UCI engine that reports only proved mates, for chess GUIs and python-chess.
#include <csignal>
#include <mutex>
#include <system_error>

#include "cli/program.hpp"
#include "mansuba/source.hpp"
#include "uci/search.hpp"

namespace mansuba::uci {
namespace {

constexpr std::string_view usage =
    "Usage: mansuba-uci\n"
    "A UCI engine that reports only proved mates. Give it to a chess GUI, or type uci.\n";

constexpr std::string_view commands =
    "uci debug isready setoption register ucinewgame position go stop ponderhit quit";

class Engine {
 public:
  Engine() = default;
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine() { stop(); }

  void run(LineReader& lines) {
    while (std::optional<std::string_view> line = lines.next_filled()) {
      // The protocol has unknown words skipped, and the rest of the line obeyed.
      const std::string_view first = take_word(*line);
      std::string_view command = first;
      while (!command.empty() && !is_one_of(command, commands)) command = take_word(*line);
      if (command.empty())
        send(concat("info string error: line ", lines.line(), ": unknown command ", quote(first)));
      if (command == "quit") return;
      try {
        obey(command, *line);
      } catch (const InputError& error) {
        send(concat("info string error: line ", lines.line(), ": ", printable(error.what())));
        if (command == "go") send("bestmove 0000");
      }
    }
    search_.reset();
  }

 private:
  void obey(std::string_view command, std::string_view arguments) {
    if (command == "uci") {
      introduce();
    } else if (command == "isready") {
      send("readyok");
    } else if (command == "setoption") {
      set_option(arguments);
    } else if (command == "position") {
      game_.reset();  // so that after an error no earlier position is searched
      game_ = read_game(arguments);
    } else if (command == "go") {
      go(arguments);
    } else if (command == "stop") {
      stop();
    } else if (command == "ponderhit" && search_) {
      search_->hit();
    }
  }

  void introduce() {
    send("id name Mansuba " MANSUBA_VERSION);
    send("id author The Mansuba contributors");
    send(concat("option name Hash type spin default ", Settings().megabytes, " min 1 max ",
                most_megabytes));
    send(concat("option name Threads type spin default 1 min 1 max ", most_threads));
    send(concat("option name MultiPV type spin default 1 min 1 max ", most_lines));
    send("option name Ponder type check default false");
    send("uciok");
  }

  void set_option(std::string_view text) {
    const std::vector<std::string_view> words = split_words(text);
    const auto after = [&words](std::string_view word) {
      const auto found = std::find(words.begin(), words.end(), word);
      return words.end() - found > 1 ? lowercase(found[1]) : "";
    };
    const auto number = [&](std::string_view name, int most) {
      const std::int64_t value = parse_integer(after("value")).value_or(0);
      if (value < 1 || value > most)
        throw InputError(concat(name, " needs a value from 1 to ", most));
      return static_cast<int>(value);
    };
    if (after("name") == "hash") {
      settings_.megabytes = number("Hash", most_megabytes);
    } else if (after("name") == "threads") {
      settings_.threads = number("Threads", most_threads);
    } else if (after("name") == "multipv") {
      settings_.lines = number("MultiPV", most_lines);
    } else if (after("name") == "ponder") {
      settings_.ponders = after("value") == "true";
    } else {
      throw InputError("the options are Hash, Threads, MultiPV and Ponder");
    }
  }

  void go(std::string_view arguments) {
    search_.reset();
    if (!game_) throw InputError("there is no valid position");
    const std::size_t bytes = settings_.megabytes << 20;
    if (!session_ || session_->share(1).memory_bytes != bytes)
      session_.emplace(Budget{.memory_bytes = bytes});
    search_.emplace(*game_, read_go(arguments, game_->position), settings_, *session_,
                    [this](const std::string& line) { send(line); });
  }

  void stop() {
    if (search_) search_->stop();
  }

  /// A GUI whose pipe has failed will close the input too.
  void send(const std::string& line) {
    const std::lock_guard lock(output_mutex_);
    try {
      io::write_stdout(line + '\n');
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
    }
  }

  static constexpr int most_megabytes = 1 << 24;
  static constexpr int most_threads = 256;
  static constexpr int most_lines = 256;

  std::mutex output_mutex_;
  Settings settings_;
  std::optional<CountedPosition> game_ = read_game("startpos");
  /// Its tables serve every later search.
  std::optional<Session> session_;
  std::optional<Search> search_;
};

int run_engine(int argc, char** argv) {
  if (argc > 1) {
    if (!is_one_of(argv[1], "--help -h")) throw cli::UsageError("mansuba-uci takes no arguments");
    io::write_stdout(usage);
    return cli::exit_ok;
  }
  std::signal(SIGPIPE, SIG_DFL);  // there is no draft to remove
  FileSource input("-");
  LineReader lines(input);
  Engine().run(lines);
  return cli::exit_ok;
}

}  // namespace
}  // namespace mansuba::uci

int main(int argc, char** argv) {
  return mansuba::cli::run_program([=] { return mansuba::uci::run_engine(argc, argv); });
}
