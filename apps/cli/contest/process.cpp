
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
  std::size_t resident_pages = 0;
  /// Its own and those of the children that it has waited for.
  std::int64_t ticks = 0;
};

/// The processes below this one. Without Linux's /proc, none are known.
std::vector<Process> descendants() {
  constexpr std::size_t parent_field = 1;  // counted after the name, which may hold anything
  constexpr std::size_t first_time_field = 11;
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
    Process process{static_cast<pid_t>(*id), static_cast<std::size_t>(number(resident_field))};
    for (std::size_t field = 0; field < 4; ++field)
      process.ticks += number(first_time_field + field);
    children.emplace(number(parent_field), process);
  }
  std::vector<Process> found{{getpid(), 0}};
  for (std::size_t i = 0; i < found.size(); ++i) {
    while (auto child = children.extract(found[i].id)) found.push_back(child.mapped());
  }
  found.erase(found.begin());
  return found;
}

struct Usage {
  std::size_t resident_bytes = 0;
  double seconds = 0;
};

Usage usage_of_descendants() {
  Usage usage;
  for (const Process& process : descendants()) {
    usage.resident_bytes +=
        process.resident_pages * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    usage.seconds += static_cast<double>(process.ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
  }
  return usage;
}

/// The processor time of all processes that have been waited for.
double seconds_of_ended() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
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

Trial over_time(const Launch& launch) {
  return {Outcome::time_out,
          fmt::format("it used the processor for more than {} s", launch.seconds)};
}

Trial outcome_of(int status, const rusage& usage, const Launch& launch) {
  // A child's peak starts at the size of the process that forked it, which is not its fault.
  rusage own{};
  getrusage(RUSAGE_SELF, &own);
  if (usage.ru_maxrss > own.ru_maxrss &&
      static_cast<std::size_t>(usage.ru_maxrss) * 1024 > launch.memory_bytes) {
    return over_memory(launch);
  }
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
  const double wall_seconds = 3 * launch.seconds + 1;
  const auto deadline =
      std::chrono::steady_clock::now() + std::chrono::duration<double>(wall_seconds);
  for (microseconds pause{200};; pause = std::min(pause * 3 / 2, longest_pause)) {
    std::this_thread::sleep_for(pause);
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, WNOHANG, &usage) == child) return outcome_of(status, usage, launch);
    const Usage so_far = pause == longest_pause ? usage_of_descendants() : Usage{};
    if (so_far.resident_bytes > launch.memory_bytes) return over_memory(launch);
    if (so_far.seconds > launch.seconds) return over_time(launch);
    if (stop || std::chrono::steady_clock::now() > deadline)
      return {Outcome::time_out, fmt::format("it had not ended after {:g} s", wall_seconds)};
  }
}

}  // namespace

Trial run_limited(const Launch& launch, const std::atomic<bool>& stop) {
#if defined(__linux__)
  // A process whose parent ends becomes a child of this one, so that none gets away.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  const double before = seconds_of_ended();
  const pid_t child = start(launch);
  Trial trial = watch(child, launch, stop);
  kill(-child, SIGKILL);
  kill_descendants();
  const double seconds = seconds_of_ended() - before;
  if (seconds > launch.seconds && trial.outcome != Outcome::memory_limit) trial = over_time(launch);
  trial.seconds = seconds;
  return trial;
}

}  // namespace mansuba::cli
