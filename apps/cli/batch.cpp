#include "cli/batch.hpp"

#include "cli/terminal.hpp"
#include "io/file_source.hpp"
#include "io/output.hpp"
#include "report/report.hpp"

namespace mansuba::cli {

int run_batch(const BatchOptions& options, const std::function<JobReader(LineReader&)>& open) {
  Console console;
  Budget budget{options.seconds, options.memory_megabytes << 20, options.jobs, &catch_interrupt()};
  budget.portable = options.portable;
  bool any_invalid = false;
  bool any_undecided = false;
  for (const std::string& input : options.inputs) {
    const auto refuse = [&](puzzle::Origin origin, const InputError& error) {
      if (error.line() != 0) origin.line = error.line();
      console.print(io::located(io::display_name(input), origin.line, error.what()) + '\n',
                    options.json ? report::invalid_json(origin, error.what()) : "");
      any_invalid = true;
    };
    try {
      io::FileSource source(input);
      LineReader lines(source);
      const JobReader next = open(lines);
      while (auto job = next()) {
        try {
          const Answer answer = job->run(job->origin, budget);
          console.print("", answer.text);
          any_undecided = any_undecided || answer.status == Status::undecided;
        } catch (const InputError& error) {
          refuse(job->origin, error);
        }
      }
    } catch (const InputError& error) {
      refuse({}, error);
    }
  }
  if (any_invalid) return exit_bad_input;
  return any_undecided ? exit_undecided : exit_ok;
}

}  // namespace mansuba::cli
