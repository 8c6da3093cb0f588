#include "cli/commands/command.hpp"
#include "mansuba/model.hpp"
#include "mansuba/notation.hpp"

namespace mansuba::cli {

namespace {

struct PerftOptions {
  std::string fen;
  int depth = 0;
  bool portable = false;
};

int run_perft(const PerftOptions& options) {
  std::vector<std::string> warnings;
  const Position position = read_position(clean_text(options.fen), &warnings).position;
  for (const std::string& warning : warnings)
    io::write_stderr(concat("mansuba: warning: ", warning, '\n'));
  std::uint64_t total = options.depth == 0 ? 1 : 0;
  for (const Move move : options.depth == 0 ? std::vector<Move>{} : position.legal_moves()) {
    const std::uint64_t leaves = position.after(move).perft(options.depth - 1, options.portable);
    io::write_stdout(concat(to_uci(move), ": ", leaves, '\n'));
    total += leaves;
  }
  io::write_stdout(concat(total, '\n'));
  return exit_ok;
}

}  // namespace

void add_perft(Command program) {
  const Command command =
      program.add("perft", "Count the legal move sequences of a given length", R"(Examples:
  mansuba perft 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -' 5)");
  auto& options = command.runs<PerftOptions>(run_perft);
  command.raw("FEN", options.fen, "The position");
  command.number("DEPTH", options.depth, "Plies", 0, 12);
  command.flag("--portable", options.portable, "Count without BMI2");
}

}  // namespace mansuba::cli
