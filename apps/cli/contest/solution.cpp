
#include <cstdlib>

#include "cli/contest/contest.hpp"

namespace mansuba::cli {

namespace fs = std::filesystem;
using contest::Outcome;

Solution::Solution(const ContestOptions& options, double seconds, std::size_t megabytes)
    : options_(options), name_(options.problem->name) {
  std::string pattern = fs::absolute(fs::temp_directory_path() / "mansuba-XXXXXX");
  if (mkdtemp(pattern.data()) == nullptr)
    throw std::system_error(errno, std::generic_category(), "cannot make a scratch folder");
  scratch_ = pattern;
  launch_ = {options.command,     "",      scratch_ / "stdin", scratch_ / "stdout",
             scratch_ / "stderr", seconds, megabytes << 20,    options.output_megabytes << 20};
  if (options.named_files) launch_.folder = scratch_ / "work";
  if (options.named_files) launch_.input_path = "/dev/null";
  set_command(options.command);
}

void Solution::set_command(std::vector<std::string> command) {
  // With named files the command starts elsewhere, so the files that it names get their full paths.
  for (std::string& word : command) {
    const bool is_found_on_path = &word == command.data() && !contains(word, '/');
    if (options_.named_files && !is_found_on_path && word != name_ + ".in" &&
        word != name_ + ".out" && io::exists(word))
      word = fs::absolute(word);
  }
  launch_.command = std::move(command);
}

std::optional<std::string> Solution::adopt(const fs::path& source) try {
  const std::string path = fs::absolute(source);
  const std::string ending = lowercase(source.extension().string());
  const std::string program = scratch_ / "program";
  if (is_one_of(ending, ".py .java")) {
    set_command({ending == ".py" ? "python3" : "java", path});
  } else if (is_one_of(ending, ".c .cc .cpp .cxx")) {
    const bool is_c = source.extension() == ".c";
    const Launch compiler{
        {is_c ? "cc" : "c++", "-O2", "-x", is_c ? "c" : "c++", path, "-o", program, "-lm"},
        "",
        "/dev/null",
        launch_.output_path,
        launch_.errors_path,
        60,
        std::size_t{2} << 30,
        256 << 20};
    const contest::Trial compiled = run_limited(compiler, stop_);
    if (stop_) throw Stopped{};
    const std::string errors = text_of(launch_.errors_path);
    std::string_view first =
        std::string_view(errors).substr(std::min(errors.find("error"), errors.size()));
    if (compiled.outcome != Outcome::accepted)
      return "Compile error: " +
             (first.empty() ? compiled.detail : printable(take_until(first, '\n').substr(0, 200)));
    set_command({program});
  } else if (::access(path.c_str(), X_OK) == 0) {
    set_command({path});
  } else {
    return "Not run: it is no program, and no C, C++, Python or Java";
  }
  return std::nullopt;
} catch (const UsageError& error) {
  return concat("Not run: ", error.what());
}

Solution::~Solution() {
  std::error_code ignored;
  fs::remove_all(scratch_, ignored);
}

contest::Trial Solution::run(const std::string& input) const {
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
    trial = {Outcome::wrong_answer, concat("it did not write ", name_, ".out"), "", trial.errors,
             trial.seconds};
  }
  return trial;
}

std::string Solution::text_of(const fs::path& path) const {
  if (!fs::is_regular_file(path)) return "";
  FileSource file(path);
  return read_bytes(file, launch_.output_bytes + 1);
}

std::string hint_about_files(const ContestOptions& options, const contest::Trial& trial) {
  const contest::Problem& problem = *options.problem;
  if (!trial.output.empty() || !problem.uses_named_files || options.named_files ||
      trial.outcome == Outcome::time_out)
    return "";
  return concat("If the solution reads ", problem.name, ".in, add --files.\n");
}

}  // namespace mansuba::cli
