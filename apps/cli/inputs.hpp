#pragma once

#include "cli/batch.hpp"
#include "mansuba/duplicates.hpp"

namespace mansuba::cli {

/// The entries of all inputs in turn, numbered, without those of other shards. A file that cannot
/// be read, or read on, becomes one entry that fails. One without records gives an entry that has
/// only a warning.
class Inputs {
 public:
  /// `on_wait` is called while an input has nothing to give. Throws `UsageError`.
  Inputs(const Batch& batch, std::function<void()> on_wait)
      : batch_(batch), on_wait_(std::move(on_wait)) {
    const auto is_split_fen = [](const std::string& first, const std::string& second) {
      const bool is_rest = second == "w" || second == "b" ||
                           (second.size() < 10 && second.find_first_of("#=") != npos);
      return is_rest && !io::exists(second) && starts_with_fen(first) && !io::exists(first);
    };
    if (std::adjacent_find(batch.inputs.begin(), batch.inputs.end(), is_split_fen) !=
        batch.inputs.end())
      throw UsageError("put the FEN in quotation marks, so that it is one argument");
  }

  void read(const std::function<void(Entry)>& take) {
    std::size_t records = 0;
    const auto give = [&](Entry entry) {
      if (auto warning = file_ ? file_->take_warning() : std::nullopt)
        entry.origin.warnings.push_back(std::move(*warning));
      const bool is_ours = !entry.parse || records++ % batch_.shard.count == batch_.shard.index;
      entry.origin.record = records;
      // The first of a kind may be in another shard.
      if (batch_.marks_duplicates && entry.parse) duplicates_.mark(entry);
      if (!is_ours) return;
      entry.origin.file = name_;
      take(std::move(entry));
    };
    for (const std::string& input : batch_.inputs) {
      const std::size_t before = records;
      try {
        read_entries(open(input), batch_.read, [&](Entry entry) {
          has_read_record_ = true;
          give(std::move(entry));
        });
      } catch (const InputError& error) {
        give({{}, [error](auto&, Origin&) -> Record { throw InputError(error); }, &batch_.read});
      }
      if (records == before)
        give(
            {{.warnings = {concat("there is no ", batch_.record_noun, " in this input")}}, {}, {}});
    }
  }

  /// Of any shard.
  [[nodiscard]] bool has_read_record() const { return has_read_record_; }

  /// The text read so far, as a measure of the memory that entries hold.
  [[nodiscard]] std::size_t bytes_read() const {
    return earlier_bytes_ + (lines_ ? lines_->bytes_read() : 0);
  }
  [[nodiscard]] std::size_t window_bytes() const { return file_ ? file_->window_bytes() : 0; }

  /// Roughly the share of the records that has been read; nothing when an input is a pipe.
  [[nodiscard]] std::optional<double> share_read() const {
    const std::optional<double> of_file = file_ ? file_->share_read() : 1;
    if (!of_file) return std::nullopt;
    const double of_text = lines_ ? *of_file * lines_->share_returned() : *of_file;
    return (static_cast<double>(opened_) - 1 + of_text) / static_cast<double>(batch_.inputs.size());
  }

 private:
  LineReader& open(const std::string& input) {
    ++opened_;
    earlier_bytes_ = bytes_read();
    lines_.reset();
    file_.reset();
    // A mistyped FEN should get a FEN's error, and a mistyped path a file's.
    const Subject subject = batch_.read.subject;
    const bool is_typed =
        subject != Subject::game && subject != Subject::walk &&
        (starts_with_fen(input) || (subject != Subject::tour && starts_with_men(input)));
    if (is_typed && !io::exists(input)) {
      name_ = "<argument>";
      lines_.emplace(argument_.emplace(input));
    } else {
      name_ = io::display_name(input);
      const std::size_t spare = spare_memory(batch_.memory_megabytes, batch_.jobs);
      lines_.emplace(file_.emplace(input, TextFile::Options{batch_.encoding, spare, on_wait_}));
    }
    // The judges' inputs end in .in, and an empty one is never meant.
    if (name_.ends_with(".in") && lines_->preview(1, 1).empty())
      throw InputError("the file is empty", 1);
    return *lines_;
  }

  const Batch& batch_;
  std::function<void()> on_wait_;
  Duplicates duplicates_;
  std::size_t opened_ = 0;
  bool has_read_record_ = false;
  std::size_t earlier_bytes_ = 0;
  std::string name_;
  std::optional<TextFile> file_;
  std::optional<StringSource> argument_;
  std::optional<LineReader> lines_;
};

}  // namespace mansuba::cli
