#include "cli/job_stream.hpp"

#include <algorithm>

#include "cli/decompress.hpp"

namespace mansuba::cli {
namespace {

/// A mistyped FEN should get a FEN's error, and a mistyped path a file's.
bool is_typed_position(const std::string& input) {
  std::string_view rest = input;
  const std::string_view placement = take_word(rest);
  const auto fits = [](char c) { return is_digit(c) || contains("/pnbrqk", to_lower(c)); };
  const auto fitting =
      static_cast<std::size_t>(std::count_if(placement.begin(), placement.end(), fits));
  return fitting > 1 && 5 * fitting >= 4 * placement.size() && !contains(placement, '.') &&
         !io::exists(input);
}

}  // namespace

JobStream::JobStream(const BatchOptions& options, const Batch& batch)
    : options_(options), batch_(batch) {
  const auto is_split_fen = [](const std::string& first, const std::string& second) {
    return (second == "w" || second == "b") && !io::exists(second) && is_typed_position(first);
  };
  if (std::adjacent_find(options.inputs.begin(), options.inputs.end(), is_split_fen) !=
      options.inputs.end()) {
    throw UsageError("put the FEN in quotation marks, so that it is one argument");
  }
}

std::optional<Job> JobStream::next() {
  while (std::optional<Job> job = next_of_any_shard()) {
    if (records_++ % options_.shards != options_.shard) continue;
    job->origin.record = records_;
    job->origin.file = name_;
    return job;
  }
  return std::nullopt;
}

std::optional<Job> JobStream::next_of_any_shard() {
  try {
    while (reader_ || opened_ < options_.inputs.size()) {
      if (!reader_) open(options_.inputs[opened_++]);
      if (std::optional<Job> job = reader_()) return job;
      close();
    }
    return std::nullopt;
  } catch (const InputError& error) {
    close();
    return Job{{}, [error](puzzle::Origin&, const Budget&, Report&) { throw InputError(error); }};
  }
}

void JobStream::open(const std::string& input) {
  if (batch_.takes_typed_positions && is_typed_position(input)) {
    name_ = "<argument>";
    source_ = std::make_unique<StringSource>(input);
  } else {
    name_ = io::display_name(input);
    source_ = decompressed(file_.emplace(input));
  }
  reader_ = batch_.open(lines_.emplace(*source_));
}

void JobStream::close() {
  earlier_bytes_ = bytes_read();
  reader_ = nullptr;
  lines_.reset();
  source_.reset();
  file_.reset();
}

std::optional<double> JobStream::share_read() const {
  const std::optional<double> of_file = file_ ? file_->share_read() : 1;
  if (!of_file) return std::nullopt;
  const double of_text = lines_ ? *of_file * lines_->share_returned() : *of_file;
  return (static_cast<double>(opened_) - 1 + of_text) / static_cast<double>(options_.inputs.size());
}

}  // namespace mansuba::cli
