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

/// A whole number that the GUI may set.
struct Option {
  std::string_view name;
  int value;
  int most;
};

class Engine {
 public:
  Engine() = default;
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine() { stop(); }

  void run(LineReader& lines) {
    while (std::optional<std::string_view> line = lines.next_filled()) {
      const std::string_view command = take_word(*line);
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
    } else if (command == "stop" || command == "ponderhit") {
      stop();
    } else if (!is_one_of(command, "ucinewgame debug register")) {
      throw InputError(concat("unknown command ", quote(command)));
    }
  }

  void introduce() {
    send("id name Mansuba " MANSUBA_VERSION);
    send("id author The Mansuba contributors");
    for (const Option& option : {default_hash, default_threads})
      send(concat("option name ", option.name, " type spin default ", option.value, " min 1 max ",
                  option.most));
    send("uciok");
  }

  void set_option(std::string_view text) {
    const std::vector<std::string_view> words = split_words(text);
    for (Option* option : {&hash_, &threads_}) {
      if (words.size() < 2 || !is_same_ignoring_case(words[1], option->name)) continue;
      const std::int64_t value = words.size() == 4 ? parse_integer(words[3]).value_or(0) : 0;
      if (value < 1 || value > option->most)
        throw InputError(concat(option->name, " needs a value from 1 to ", option->most));
      option->value = static_cast<int>(value);
      return;
    }
    throw InputError("the options are Hash and Threads");
  }

  void go(std::string_view arguments) {
    search_.reset();
    if (!game_) throw InputError("there is no valid position");
    const std::size_t bytes = static_cast<std::size_t>(hash_.value) << 20;
    if (!session_ || session_->share(1).memory_bytes != bytes)
      session_.emplace(Budget{.memory_bytes = bytes});
    search_.emplace(*game_, read_go(arguments, game_->position), threads_.value, *session_,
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

  static constexpr Option default_hash{"Hash", cli::default_megabytes, 1 << 24};
  static constexpr Option default_threads{"Threads", 1, 256};

  std::mutex output_mutex_;
  Option hash_ = default_hash;
  Option threads_ = default_threads;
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
