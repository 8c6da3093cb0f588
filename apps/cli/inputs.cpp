#include "cli/inputs.hpp"

#include <algorithm>

#include "cli/resources.hpp"
#include "io/file_names.hpp"

namespace mansuba::cli {

Inputs::Inputs(const BatchOptions& options, const Batch& batch, std::function<void()> on_wait)
    : options_(options), batch_(batch), on_wait_(std::move(on_wait)) {
  const auto is_split_fen = [](const std::string& first, const std::string& second) {
    return (second == "w" || second == "b") && !io::exists(second) && starts_with_fen(first) &&
           !io::exists(first);
  };
  if (std::adjacent_find(options.inputs.begin(), options.inputs.end(), is_split_fen) !=
      options.inputs.end()) {
    throw UsageError("put the FEN in quotation marks, so that it is one argument");
  }
}

std::optional<Entry> Inputs::next() {
  while (std::optional<Entry> entry = next_of_any_shard()) {
    if (entry->parse && records_++ % options_.shards != options_.shard) continue;
    entry->origin.record = records_;
    entry->origin.file = name_;
    return entry;
  }
  return std::nullopt;
}

std::optional<Entry> Inputs::next_of_any_shard() {
  try {
    while (reader_ || opened_ < options_.inputs.size()) {
      if (!reader_) open(options_.inputs[opened_++]);
      if (std::optional<Entry> entry = reader_()) {
        if (auto warning = file_ ? file_->take_warning() : std::nullopt)
          entry->origin.warnings.push_back(std::move(*warning));
        has_given_record_ = true;
        return entry;
      }
      close();
      if (has_given_record_) continue;
      return Entry{{.warnings = {concat("there is no ", batch_.record_noun, " in this input")}},
                   nullptr};
    }
    return std::nullopt;
  } catch (const InputError& error) {
    close();
    return Entry{{}, [error](Origin&) -> std::optional<Record> { throw InputError(error); }};
  }
}

void Inputs::open(const std::string& input) {
  has_given_record_ = false;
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
    const std::size_t spare = spare_memory(options_.memory_megabytes, options_.jobs);
    lines_.emplace(file_.emplace(input, TextFile::Options{options_.encoding, spare, on_wait_}));
  }
  // The judges' inputs end in .in, and an empty one is never meant.
  if (name_.ends_with(".in") && lines_->preview(1, 1).empty())
    throw InputError("the file is empty", 1);
  reader_ = open_reader(*lines_, batch_.read);
}

void Inputs::close() {
  earlier_bytes_ = bytes_read();
  reader_ = nullptr;
  lines_.reset();
  argument_.reset();
  file_.reset();
}

std::optional<double> Inputs::share_read() const {
  const std::optional<double> of_file = file_ ? file_->share_read() : 1;
  if (!of_file) return std::nullopt;
  const double of_text = lines_ ? *of_file * lines_->share_returned() : *of_file;
  return (static_cast<double>(opened_) - 1 + of_text) / static_cast<double>(options_.inputs.size());
}

}  // namespace mansuba::cli
