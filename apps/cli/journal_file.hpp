#pragma once

#include <fcntl.h>

#include <filesystem>
#include <system_error>

#include "cli/batch.hpp"
#include "io/io.hpp"
#include "mansuba/journal.hpp"

namespace mansuba::cli {

/// The journal of `--resume`. It is only ever appended to, so a kill cannot harm what it holds.
class JournalFile {
 public:
  /// A line that cannot be written sets `stop`, since the user counts on the work being kept.
  JournalFile(const Batch& batch, std::atomic<bool>& stop)
      : path_(batch.journal_file), stop_(stop) {
    if (path_ == "-" || (io::exists(path_) && !std::filesystem::is_regular_file(path_)))
      throw UsageError("--resume needs a plain file, which it reads and then adds to");
    descriptor_ = ::open(path_.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor_ < 0) io::fail_to_write(path_);
    blaming_the_journal([&] {
      FileSource stored(path_);
      journal_.emplace(
          stored, batch.question, [this](std::string_view lines) { append(lines); }, batch.split);
    });
  }
  JournalFile(const JournalFile&) = delete;
  JournalFile& operator=(const JournalFile&) = delete;
  ~JournalFile() { ::close(descriptor_); }

  /// Call in the order of the input, so that nothing is added to a journal of other problems.
  void admit(Entry entry) {
    std::optional<Record> record;
    try {
      if (entry.parse) record = entry.read();
    } catch (const InputError&) {
      return;  // it is reported in its turn
    }
    if (record) blaming_the_journal([&] { journal_->question_for(*record); });
  }
  Question question_for(const Record& record) { return journal_->question_for(record); }

  /// Call when the searches have ended.
  void require_written() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void blaming_the_journal(const std::function<void()>& work) const try {
    work();
  } catch (const InputError& error) {
    throw std::runtime_error(io::located(io::display_name(path_), error.line(), error.what()));
  }

  void append(std::string_view lines) try {
    if (!failure_) io::write_all(descriptor_, lines, path_);
  } catch (const std::system_error&) {
    failure_ = std::current_exception();
    stop_ = true;
  }

  std::string path_;
  std::atomic<bool>& stop_;
  int descriptor_ = -1;
  std::optional<Journal> journal_;
  std::exception_ptr failure_;
};

}  // namespace mansuba::cli
