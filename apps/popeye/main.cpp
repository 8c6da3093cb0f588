// Takes Popeye's place for Olive and other front ends: its arguments, its input and its solution
// text.
#include <span>

#include "cli/batch.hpp"

namespace mansuba::cli {
namespace {

constexpr std::string_view usage =
    "Usage: mansuba-popeye [-maxmem 1024M] [-maxtime SECONDS] [-heartbeat] [FILE]\n"
    "Reads Popeye's input from FILE or standard input, and prints its solution text.\n";

/// Kilobytes, unless M or G follows.
std::size_t parse_megabytes(std::string_view text) {
  const char unit = !text.empty() && is_letter(text.back()) ? to_upper(text.back()) : 'K';
  const std::int64_t amount =
      parse_integer(text.substr(0, text.find_last_of("0123456789") + 1)).value_or(-1);
  if (amount < 0 || amount > (std::int64_t{1} << 34) || !contains("KMG", unit))
    throw UsageError(concat("-maxmem needs a size such as 1024M, not ", quote(text)));
  constexpr std::int64_t least = 32;  // Popeye's 0 means no hash table, not no memory
  return static_cast<std::size_t>(std::clamp<std::int64_t>(unit == 'K'   ? amount >> 10
                                                           : unit == 'G' ? amount << 10
                                                                         : amount,
                                                           least, 1 << 24));
}

int run_popeye(std::span<char*> arguments) {
  Batch batch;
  batch.question.aim = Question::Aim::stipulation;
  batch.question.looks_back = false;  // nor does Popeye
  batch.record_noun = "problem";
  batch.summary = Summary::never;
  batch.read.ends_at_end_problem = true;
  batch.read.format = batch.output = "popeye";
  for (std::size_t i = 1; i < arguments.size(); ++i) {
    const std::string_view word = arguments[i];
    const auto value = [&]() -> std::string_view {
      return ++i < arguments.size() ? arguments[i] : "";
    };
    if (word == "-maxmem") {
      batch.memory_megabytes = parse_megabytes(value());
    } else if (word == "-maxtime") {
      batch.seconds = static_cast<double>(parse_integer(value()).value_or(-1));
      if (batch.seconds < 0) throw UsageError("-maxtime needs a whole number of seconds");
      if (batch.seconds == 0) batch.seconds.reset();
    } else if (word == "-heartbeat") {
      batch.heartbeat = true;
      if (i + 1 < arguments.size() && all_digits(arguments[i + 1])) ++i;  // Popeye's own rate
    } else if (is_one_of(word, "-maxpos -maxtrace -regression -notraceptr")) {
      if (word.starts_with("-max")) value();  // they tune and debug Popeye itself
    } else if (word == "--help" || word == "-h") {
      io::write_stdout(usage);
      return exit_ok;
    } else if (word.size() > 1 && word[0] == '-') {
      throw UsageError(concat("unknown argument ", quote(word), "; see --help"));
    } else {
      batch.inputs.emplace_back(word);
    }
  }
  if (batch.inputs.empty()) batch.inputs = {"-"};
  fit_address_space(batch.jobs, batch.memory_megabytes);
  // Front ends drop the first line, which names the solver.
  io::write_stdout(
      concat("Mansuba " MANSUBA_VERSION " in place of Popeye (", batch.memory_megabytes, " MB)\n"));
  const int status = run_batch(batch);
  return status == exit_failed_check ? exit_ok : status;  // to Popeye a cook is no failure
}

}  // namespace
}  // namespace mansuba::cli

int main(int argc, char** argv) {
  return mansuba::cli::run_program([=] { return mansuba::cli::run_popeye({argv, argv + argc}); });
}
