
#include <sys/stat.h>

#include <filesystem>
#include <set>
#include <utility>

#include "cli/program.hpp"

namespace mansuba::cli {
namespace {

bool is_standard_output(const std::string& path) { return path == "-" || path == "/dev/stdout"; }

/// Equal for all names of one file. Empty for a device or a pipe, which loses nothing when shared.
std::string identity_of(const std::string& path, int stream) {
  struct stat status{};
  if ((path == "-" ? ::fstat(stream, &status) : ::stat(path.c_str(), &status)) == 0)
    return S_ISREG(status.st_mode) ? concat(status.st_dev, ':', status.st_ino) : "";
  std::error_code ignored;
  return path == "-"
             ? ""
             : std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored)
                   .string();
}

}  // namespace

void require_separate_files(const std::vector<std::string>& inputs,
                            const std::vector<std::string>& outputs) {
  std::set<std::string> written{identity_of("-", STDOUT_FILENO)};
  bool names_standard_output = false;
  for (const std::string& path : outputs) {
    const std::string file = path.empty() ? "" : identity_of(path, STDOUT_FILENO);
    if (is_standard_output(path) ? std::exchange(names_standard_output, true)
                                 : !file.empty() && !written.insert(file).second)
      throw UsageError(concat("two outputs go to ", path));
  }
  written.erase("");
  if (written.empty()) return;
  for (const std::string& path : inputs) {
    if (written.contains(identity_of(path, STDIN_FILENO)))
      throw UsageError(
          concat(path == "-" ? "standard input" : path, " is both an input and an output"));
  }
}

}  // namespace mansuba::cli
