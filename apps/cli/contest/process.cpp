
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <chrono>
#include <csignal>
#include <cstring>
#include <fstream>
#include <thread>

#include "cli/contest/contest.hpp"

#if defined(__linux__)
#include <sys/prctl.h>
#endif

namespace mansuba::cli {
namespace {

using contest::Outcome;
using contest::Trial;

struct Process {
  pid_t id;
  std::size_t resident_pages;
};

/// The processes below this one. Without Linux's /proc, none are known.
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

std::size_t resident_bytes_of_descendants() {
  std::size_t pages = 0;
  for (const Process& process : descendants()) pages += process.resident_pages;
  return pages * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

/// Returns once all have ended.
void kill_descendants() {
  for (pid_t ended = 0; (ended = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (ended != 0) continue;
    for (const Process& process : descendants()) kill(process.id, SIGKILL);
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

bool redirect(int descriptor, const std::string& path, int flags) {
  const int opened = open(path.c_str(), flags | O_CLOEXEC, 0600);
  return opened >= 0 && dup2(opened, descriptor) >= 0;
}

/// Returns only on failure, with `errno` set.
void execute(const Launch& launch, char* const* arguments) {
  setsid();
#if defined(__linux__)
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_DFL);
  const rlimit file_size{launch.output_bytes + 1, launch.output_bytes + 1};
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_FSIZE, &file_size);
  setrlimit(RLIMIT_CORE, &no_core);
  constexpr int anew = O_WRONLY | O_CREAT | O_TRUNC;
  if (redirect(STDIN_FILENO, launch.input_path, O_RDONLY) &&
      redirect(STDOUT_FILENO, launch.output_path, anew) &&
      redirect(STDERR_FILENO, launch.errors_path, anew) &&
      (launch.folder.empty() || chdir(launch.folder.c_str()) == 0)) {
    execvp(arguments[0], arguments);
  }
}

pid_t start(const Launch& launch) {
  std::vector<std::string> words = launch.command;
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
  // A successful exec closes this pipe, and a failed one sends its cause through it.
  std::array<int, 2> report{};
  if (pipe(report.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
  for (const int end : report) fcntl(end, F_SETFD, FD_CLOEXEC);
  const pid_t child = fork();
  int cause = errno;
  if (child == 0) {
    execute(launch, arguments.data());
    cause = errno;
    _exit(write(report[1], &cause, sizeof cause) < 0 ? 126 : 127);
  }
  close(report[1]);
  const bool failed = child < 0 || read(report[0], &cause, sizeof cause) > 0;
  close(report[0]);
  if (!failed) return child;
  kill_descendants();
  const bool is_in_this_folder = !contains(words[0], '/') && access(words[0].c_str(), F_OK) == 0;
  throw UsageError(
      fmt::format("cannot run {}: {}{}", quote(words[0]), std::generic_category().message(cause),
                  is_in_this_folder ? "; put ./ before the name of a file in this folder" : ""));
}

Trial over_memory(const Launch& launch) {
  return {Outcome::memory_limit, fmt::format("it used more than {} MB", launch.memory_bytes >> 20)};
}

Trial outcome_of(int status, const rusage& usage, const Launch& launch) {
  if (static_cast<std::size_t>(usage.ru_maxrss) * 1024 > launch.memory_bytes)
    return over_memory(launch);
  if (WIFSIGNALED(status)) {
    const int signal = WTERMSIG(status);
    return {Outcome::crash,
            fmt::format("it was ended by signal {} ({})", signal,
                        strsignal(signal))};  // NOLINT(concurrency-mt-unsafe): one thread
  }
  if (WEXITSTATUS(status) != 0)
    return {Outcome::crash, fmt::format("it exited with status {}", WEXITSTATUS(status))};
  return {};
}

// Memory is watched, not capped: a cap on address space stops Java, Go and the sanitizers from
// starting.
Trial watch(pid_t child, const Launch& launch, const std::atomic<bool>& stop) {
  using std::chrono::microseconds;
  constexpr microseconds longest_pause{10'000};
  const auto deadline =
      std::chrono::steady_clock::now() + std::chrono::duration<double>(launch.seconds);
  for (microseconds pause{200};; pause = std::min(pause * 3 / 2, longest_pause)) {
    std::this_thread::sleep_for(pause);
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, WNOHANG, &usage) == child) return outcome_of(status, usage, launch);
    if (pause == longest_pause && resident_bytes_of_descendants() > launch.memory_bytes)
      return over_memory(launch);
    if (stop || std::chrono::steady_clock::now() > deadline)
      return {Outcome::time_out, fmt::format("it ran for more than {} s", launch.seconds)};
  }
}

}  // namespace

Trial run_limited(const Launch& launch, const std::atomic<bool>& stop) {
#if defined(__linux__)
  // A process whose parent ends becomes a child of this one, so that none gets away.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  const pid_t child = start(launch);
  Trial trial = watch(child, launch, stop);
  kill(-child, SIGKILL);
  kill_descendants();
  return trial;
}

}  // namespace mansuba::cli
