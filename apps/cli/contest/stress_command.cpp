#include <chrono>
#include <cstdlib>
#include <filesystem>

#include "cli/contest/commands.hpp"
#include "cli/contest/process.hpp"
#include "cli/options.hpp"
#include "cli/paths.hpp"
#include "cli/terminal.hpp"
#include "io/atomic_file.hpp"
#include "io/file_source.hpp"
#include "io/output.hpp"
#include "report/report.hpp"

namespace mansuba::cli {
namespace {

namespace fs = std::filesystem;
using contest::Outcome;

/// Runs the user's solution, with a scratch folder that goes when this does.
class Solution {
 public:
  explicit Solution(const ContestOptions& options)
      : options_(options), name_(options.problem->name) {
    std::string pattern = fs::absolute(fs::temp_directory_path() / "mansuba-XXXXXX");
    if (mkdtemp(pattern.data()) == nullptr)
      throw std::system_error(errno, std::generic_category(), "cannot make a scratch folder");
    scratch_ = pattern;
    launch_ = {options.command,
               "",
               scratch_ / "stdin",
               scratch_ / "stdout",
               scratch_ / "stderr",
               options.seconds.value_or(2),
               options.memory_megabytes.value_or(256) << 20,
               options.output_megabytes << 20};
    if (!options.named_files) return;
    launch_.folder = scratch_ / "work";
    launch_.input_path = "/dev/null";
    // The command will start elsewhere, so the files that it names get their full paths.
    for (std::string& word : launch_.command) {
      const bool is_found_on_path = &word == launch_.command.data() && !contains(word, '/');
      if (!is_found_on_path && word != name_ + ".in" && word != name_ + ".out" && io::exists(word))
        word = fs::absolute(word);
    }
  }
  Solution(const Solution&) = delete;
  Solution& operator=(const Solution&) = delete;
  ~Solution() {
    std::error_code ignored;
    fs::remove_all(scratch_, ignored);
  }

  [[nodiscard]] contest::Trial run(const std::string& input) const {
    const fs::path work = launch_.folder;
    if (options_.named_files) {
      fs::remove_all(work);
      fs::create_directory(work);
    }
    io::write_file(options_.named_files ? work / (name_ + ".in") : fs::path(launch_.input_path),
                   input, io::Sync::no);
    contest::Trial trial = run_limited(launch_, stop_);
    if (stop_) throw Stopped{};
    const fs::path answer =
        options_.named_files ? work / (name_ + ".out") : fs::path(launch_.output_path);
    trial.output = text_of(answer);
    trial.errors = text_of(launch_.errors_path);
    if (std::max({trial.output.size(), trial.errors.size(), text_of(launch_.output_path).size()}) >
        launch_.output_bytes) {
      trial.outcome = Outcome::output_limit;
      trial.detail = concat("it wrote more than ", options_.output_megabytes, " MB");
    } else if (trial.outcome == Outcome::accepted && !fs::is_regular_file(answer)) {
      trial = {Outcome::wrong_answer, concat("it did not write ", name_, ".out"), "", trial.errors};
    }
    return trial;
  }

 private:
  [[nodiscard]] std::string text_of(const fs::path& path) const {
    if (!fs::is_regular_file(path)) return "";
    io::FileSource file(path);
    return io::read_bytes(file, launch_.output_bytes + 1);
  }

  const ContestOptions& options_;
  const std::atomic<bool>& stop_ = io::catch_stop_signals();
  std::string name_;
  fs::path scratch_;
  Launch launch_{};
};

/// The start of a text under a title; nothing for an empty one.
std::string excerpt(std::string_view title, std::string_view text) {
  constexpr int most_lines = 30;
  if (trim(text).empty()) return "";
  std::string shown = concat('\n', title, ":\n");
  for (int count = 0; !trim(text).empty(); ++count) {
    if (count == most_lines) return shown + "    ...\n";
    const std::string_view line = text.substr(0, text.find('\n'));
    shown += concat("    ", printable(clean_text(line.substr(0, 160))), '\n');
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return shown;
}

/// The boards of an input with their solutions, as the command for that question prints them.
template <class Audit, class Request, class Task = decltype(Audit::task)>
std::string drawn_as(const std::string& input, std::string_view format) {
  return contest::read_text(input, [format](LineReader& lines) {
    const typename Task::Defaults defaults{};
    const auto next = input::open_reader<Task>(lines, format, defaults);
    std::string text;
    while (auto record = next()) {
      text += report::outputs<Audit>().front()->text_of(
          record->origin, audit::examine(*record->parse(record->origin), Request{}, {}),
          output_style());
    }
    return text;
  });
}

std::string drawn(std::string_view problem, const std::string& input) {
  if (problem == "petrick") return drawn_as<audit::MateAudit, audit::MateRequest>(input, problem);
  if (problem == "jocdesah") return drawn_as<audit::WalkAudit, walk::Options>(input, problem);
  return drawn_as<audit::TourAudit, audit::TourRequest>(input, problem);
}

std::string describe(const ContestOptions& options, const contest::Failure& failure) {
  constexpr std::array names{"Accepted", "Wrong answer",          "Time-out",
                             "Crash",    "Memory limit exceeded", "Output limit exceeded"};
  const contest::Problem& problem = *options.problem;
  const contest::Trial& trial = failure.trial;
  std::string text = output_style().fault(names[static_cast<int>(trial.outcome)]) +
                     concat(": ", trial.detail, ".\n");
  if (trial.output.empty() && problem.uses_named_files && !options.named_files &&
      trial.outcome != Outcome::time_out) {
    text += concat("If the solution reads ", problem.name, ".in, add --files.\n");
  }
  return text +
         excerpt(concat("The input, shrunk from --kind ", failure.kind, " --seed ", failure.seed),
                 failure.input) +
         excerpt("Your output", trial.output) + excerpt("Your standard error", trial.errors) +
         excerpt("The right output", solve(problem, failure.input)) + '\n' +
         drawn(problem.name, failure.input);
}

}  // namespace

int run_contest_stress(const ContestOptions& options) {
  const std::string path =
      options.output.empty() ? concat(options.problem->name, "-failure.in") : options.output;
  require_separate_files(options.command, {path});
  auto solution = std::make_unique<Solution>(options);
  Console console;
  std::size_t runs = 0;
  const auto run = [&](const std::string& input) {
    console.show_status(concat("Run ", ++runs));
    return solution->run(input);
  };
  std::optional<contest::Failure> failure;
  try {
    failure = find_failure(*options.problem, run, options.runs, options.seed, options.kind);
    // Each time-out costs the whole limit, so shrinking has a limit of its own.
    const auto deadline =
        std::chrono::steady_clock::now() +
        std::chrono::duration<double>(std::max(3.0, 10 * options.seconds.value_or(2)));
    if (failure)
      shrink(*options.problem, run, *failure,
             [deadline] { return std::chrono::steady_clock::now() < deadline; });
  } catch (const Stopped&) {
    console.print("Interrupted.\n", "");
    if (!failure) return exit_undecided;
  }
  solution.reset();
  if (!failure) {
    console.print("", concat("No failure in ", count_of(runs, "run"), ".\n"));
    return exit_ok;
  }
  // The file comes first, so that a closed pipe cannot lose it.
  io::write_file(path, failure->input);
  console.print("", describe(options, *failure));
  console.print("", concat("The input is saved in ", printable(path), ".\n"));
  return exit_failed_check;
}

}  // namespace mansuba::cli
