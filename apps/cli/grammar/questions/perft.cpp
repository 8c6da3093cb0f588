#include "cli/grammar/batch_grammar.hpp"
#include "io/output.hpp"
#include "mansuba/notation.hpp"

namespace mansuba::cli {
namespace {

constexpr Help perft_help{"Count the legal move sequences of a given length", R"(Examples:
  mansuba perft 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -' 5)"};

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

void add_perft_command(CLI::App& app, Commands& commands) {
  const auto [command, options] = commands.add(app, "perft", perft_help, run_perft);
  command->add_option("FEN", options->fen, "The position")->required();
  add_number(*command, "DEPTH", options->depth, "Plies", 0, 12)->required();
  command->add_flag("--portable", options->portable, "Count without BMI2");
}

}  // namespace mansuba::cli
