#include "cli/contest/descendants.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <map>
#include <thread>
#include <vector>

#include "mansuba/text.hpp"

#if defined(__linux__)
#include <sys/prctl.h>
#endif

namespace mansuba::cli {
namespace {

struct Process {
  pid_t id;
  std::size_t resident_pages;
};

std::vector<Process> descendants() {
  constexpr std::size_t parent_field = 1;  // counted after the name, which may hold anything
  constexpr std::size_t resident_field = 21;
  std::multimap<pid_t, Process> children;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", ignored)) {
    const auto id = parse_integer(entry.path().filename().string());
    std::string stat;
    if (!id || !std::getline(std::ifstream(entry.path() / "stat"), stat, '\0')) continue;
    const auto fields = split_words(std::string_view(stat).substr(stat.rfind(')') + 1));
    if (fields.size() <= resident_field) continue;
    const auto number = [&fields](std::size_t field) {
      return parse_integer(fields[field]).value_or(0);
    };
    children.emplace(
        number(parent_field),
        Process{static_cast<pid_t>(*id), static_cast<std::size_t>(number(resident_field))});
  }
  std::vector<Process> found{{getpid(), 0}};
  for (std::size_t i = 0; i < found.size(); ++i) {
    while (auto child = children.extract(found[i].id)) found.push_back(child.mapped());
  }
  found.erase(found.begin());
  return found;
}

}  // namespace

void adopt_orphans() {
#if defined(__linux__)
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

void die_with_parent() {
#if defined(__linux__)
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

std::size_t resident_bytes_of_descendants() {
  std::size_t pages = 0;
  for (const Process& process : descendants()) pages += process.resident_pages;
  return pages * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

void kill_descendants() {
  for (pid_t ended = 0; (ended = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (ended != 0) continue;
    for (const Process& process : descendants()) kill(process.id, SIGKILL);
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

}  // namespace mansuba::cli
