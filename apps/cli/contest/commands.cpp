#include "cli/contest/commands.hpp"

#include <filesystem>

#include "cli/contest/zip.hpp"
#include "cli/options.hpp"
#include "cli/resources.hpp"
#include "io/atomic_file.hpp"
#include "io/file_names.hpp"
#include "io/output.hpp"
#include "mansuba/contest.hpp"
#include "mansuba/source.hpp"

namespace mansuba::cli {
namespace {

namespace fs = std::filesystem;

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

void write_folder(const fs::path& folder, const contest::Files& files) {
  if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
    throw UsageError(
        concat(printable(folder.string()), " already holds something; give a new or empty folder"));
  }
  const std::atomic<bool>& stop = io::catch_stop_signals();
  const bool is_new = fs::create_directories(folder);
  try {
    for (const auto& [name, text] : files) {
      fs::create_directories((folder / name).parent_path());
      io::write_file(folder / name, text, io::Sync::no);
      if (stop) throw Stopped{};
    }
  } catch (...) {
    std::error_code ignored;
    for (const auto& file : files) fs::remove_all(folder / *fs::path(file.first).begin(), ignored);
    if (is_new) fs::remove(folder, ignored);
    throw;
  }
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

int run_contest_package(const ContestOptions& options) {
  const bool is_plain = options.format == "plain";
  const contest::Files files =
      is_plain ? plain_package(*options.problem) : icpc_package(*options.problem);
  const bool is_zip =
      lowercase(options.output).ends_with(".zip") && !fs::is_directory(options.output);
  is_zip ? io::write_file(options.output, zip_of(files)) : write_folder(options.output, files);
  io::write_stderr(concat("Wrote ", files.size(), " files to ", printable(options.output), ".\n"));
  if (is_zip) return exit_ok;
  const std::string name = fs::canonical(options.output).filename().string();
  if (!is_plain &&
      !std::all_of(name.begin(), name.end(), [](char c) { return is_lower(c) || is_digit(c); })) {
    io::write_stderr(
        "warning: Kattis takes only a folder whose name is lower-case letters and digits\n");
  }
  return exit_ok;
}

}  // namespace mansuba::cli
