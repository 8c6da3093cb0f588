#pragma once

#include <memory>

#include "cli/batch.hpp"
#include "cli/options.hpp"
#include "mansuba/source.hpp"

namespace mansuba::cli {

/// The entries of all inputs in turn, numbered, without those of other shards. A file that cannot
/// be read, or read on, becomes one entry that fails. One without records gives an entry that has
/// only a warning.
class Inputs {
 public:
  /// `on_wait` is called while an input has nothing to give. Throws `UsageError`.
  Inputs(const BatchOptions& options, const Batch& batch, std::function<void()> on_wait);

  std::optional<Entry> next();

  /// The text read so far, as a measure of the memory that entries hold.
  [[nodiscard]] std::size_t bytes_read() const {
    return earlier_bytes_ + (lines_ ? lines_->bytes_read() : 0);
  }
  [[nodiscard]] std::size_t window_bytes() const { return file_ ? file_->window_bytes() : 0; }
  /// Roughly the share of the records that has been read; nothing when an input is a pipe.
  [[nodiscard]] std::optional<double> share_read() const;

 private:
  std::optional<Entry> next_of_any_shard();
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
  Reader reader_;
};

}  // namespace mansuba::cli
