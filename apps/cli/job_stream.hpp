#pragma once

#include <memory>

#include "cli/job.hpp"
#include "cli/options.hpp"
#include "mansuba/source.hpp"

namespace mansuba::cli {

/// The jobs of all inputs in turn, numbered, without those of other shards. A file that cannot be
/// read, or read on, becomes one job that fails.
class JobStream {
 public:
  /// `on_wait` is called while an input has nothing to give. Throws `UsageError`.
  JobStream(const BatchOptions& options, const Batch& batch, std::function<void()> on_wait);

  std::optional<Job> next();

  /// The text read so far, as a measure of the memory that jobs hold.
  [[nodiscard]] std::size_t bytes_read() const {
    return earlier_bytes_ + (lines_ ? lines_->bytes_read() : 0);
  }
  [[nodiscard]] std::size_t window_bytes() const { return file_ ? file_->window_bytes() : 0; }
  /// Roughly the share of the records that has been read; nothing when an input is a pipe.
  [[nodiscard]] std::optional<double> share_read() const;

 private:
  std::optional<Job> next_of_any_shard();
  void open(const std::string& input);
  void close();

  const BatchOptions& options_;
  const Batch& batch_;
  std::size_t opened_ = 0;
  std::size_t records_ = 0;
  std::size_t earlier_bytes_ = 0;
  std::string name_;
  std::function<void()> on_wait_;
  std::optional<TextFile> file_;
  std::optional<StringSource> argument_;
  bool has_given_record_ = false;
  std::optional<LineReader> lines_;
  JobReader reader_;
};

}  // namespace mansuba::cli
