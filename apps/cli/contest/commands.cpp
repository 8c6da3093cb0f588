

#include "cli/contest/contest.hpp"

namespace mansuba::cli {
namespace {

/// Room for the largest grid, with Windows line ends.
constexpr std::size_t largest_file = std::size_t{128} << 20;

/// Runs `action`, and reports an `InputError` from it as a fault of the file `path`.
template <class Action>
int blaming(const std::string& path, Action action) {
  try {
    return action();
  } catch (const InputError& error) {
    io::write_stderr(io::located(io::display_name(path), error.line(), error.what()) + '\n');
    return exit_bad_input;
  }
}

TextFile open_input(const std::string& path, const ContestOptions& options) {
  const std::size_t spare = spare_memory(options.memory_megabytes.value_or(default_megabytes), 1);
  return TextFile(path, {.most_window_bytes = spare});
}

}  // namespace

int run_contest_solve(const ContestOptions& options) {
  return blaming(options.input, [&] {
    TextFile file = open_input(options.input, options);
    LineReader lines(file);
    options.problem->judge(lines, io::write_stdout);
    return exit_ok;
  });
}

int run_contest_validate(const ContestOptions& options) {
  return blaming(options.input, [&] {
    std::string text = read_bytes(open_input(options.input, options).undecoded(), largest_file + 1);
    if (text.size() > largest_file)
      throw InputError(concat("the file is larger than the limit of ", largest_file >> 20, " MB"));
    const auto violation = find_violation(*options.problem, std::move(text));
    if (!violation) return exit_ok;
    io::write_stderr(
        io::located(io::display_name(options.input), violation->line(), violation->what()) + '\n');
    return exit_failed_check;
  });
}

int run_contest_generate(const ContestOptions& options) {
  io::write_stdout(generate(*options.problem, options.kind, options.seed));
  return exit_ok;
}

int run_contest_check(const ContestOptions& options) {
  if (options.input == "-" && options.output == "-")
    throw UsageError("only one of the two files can be standard input");
  return blaming(options.output, [&] {
    TextFile output_file = open_input(options.output, options);
    LineReader output(output_file);
    return blaming(options.input, [&] {
      TextFile input_file = open_input(options.input, options);
      LineReader input(input_file);
      const auto mistake = find_mistake(*options.problem, input, output);
      io::write_stdout(mistake ? concat("Wrong answer: ", *mistake, ".\n") : "Right.\n");
      return mistake ? exit_failed_check : exit_ok;
    });
  });
}

int run_contest_source(const ContestOptions& options) {
  io::write_stdout(reference_source(
      *options.problem, options.problem->uses_named_files && !options.standard_streams));
  return exit_ok;
}

}  // namespace mansuba::cli
