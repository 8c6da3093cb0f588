#include "cli/options.hpp"
#include "contest/judge.hpp"
#include "io/file_source.hpp"
#include "io/output.hpp"
#include "mansuba/error.hpp"

namespace mansuba::cli {

int run_contest_solve(const ContestOptions& options) {
  contest::Judge judge = contest::judge_traveling_queen;
  if (options.problem == "petrick") judge = contest::judge_petrick;
  if (options.problem == "jocdesah") judge = contest::judge_jocdesah;
  try {
    io::FileSource source(options.input);
    LineReader lines(source);
    judge(lines, io::write_stdout);
    return exit_ok;
  } catch (const InputError& error) {
    io::write_stderr(io::located(io::display_name(options.input), error.line(), error.what()) +
                     '\n');
    return exit_bad_input;
  }
}

}  // namespace mansuba::cli
