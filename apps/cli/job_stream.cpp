#include "cli/job_stream.hpp"

#include <algorithm>

#include "cli/resources.hpp"
#include "io/file_names.hpp"

namespace mansuba::cli {

bool is_typed_fen(std::string_view argument) {
  const std::size_t underscore = argument.find('_');
  const std::string_view placement = take_word(argument).substr(0, underscore);
  const auto fits = [](char c) { return is_digit(c) || contains("/pnbrqk", to_lower(c)); };
  const auto fitting =
      static_cast<std::size_t>(std::count_if(placement.begin(), placement.end(), fits));
  const bool has_eight_ranks =
      std::count(placement.begin(), placement.end(), '/') == 7 && 2 * fitting >= placement.size();
  return fitting > 1 && (has_eight_ranks || 5 * fitting >= 4 * placement.size()) &&
         !contains(placement, '.');
}

JobStream::JobStream(const BatchOptions& options, const Batch& batch, std::function<void()> on_wait)
    : options_(options), batch_(batch), on_wait_(std::move(on_wait)) {
  const auto is_split_fen = [](const std::string& first, const std::string& second) {
    return (second == "w" || second == "b") && !io::exists(second) && is_typed_fen(first) &&
           !io::exists(first);
  };
  if (std::adjacent_find(options.inputs.begin(), options.inputs.end(), is_split_fen) !=
      options.inputs.end()) {
    throw UsageError("put the FEN in quotation marks, so that it is one argument");
  }
}

std::optional<Job> JobStream::next() {
  while (std::optional<Job> job = next_of_any_shard()) {
    if (job->run && records_++ % options_.shards != options_.shard) continue;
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
      if (std::optional<Job> job = reader_()) {
        if (auto warning = file_ ? file_->take_warning() : std::nullopt)
          job->origin.warnings.push_back(std::move(*warning));
        has_given_record_ = true;
        return job;
      }
      close();
      if (has_given_record_) continue;
      return Job{{.warnings = {concat("there is no ", batch_.record_noun, " in this input")}},
                 nullptr};
    }
    return std::nullopt;
  } catch (const InputError& error) {
    close();
    return Job{{}, [error](input::Origin&, const Budget&, Reporter&) { throw InputError(error); }};
  }
}

void JobStream::open(const std::string& input) {
  has_given_record_ = false;
  if (batch_.is_typed != nullptr && batch_.is_typed(input) && !io::exists(input)) {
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
  reader_ = batch_.open(*lines_);
}

void JobStream::close() {
  earlier_bytes_ = bytes_read();
  reader_ = nullptr;
  lines_.reset();
  argument_.reset();
  file_.reset();
}

std::optional<double> JobStream::share_read() const {
  const std::optional<double> of_file = file_ ? file_->share_read() : 1;
  if (!of_file) return std::nullopt;
  const double of_text = lines_ ? *of_file * lines_->share_returned() : *of_file;
  return (static_cast<double>(opened_) - 1 + of_text) / static_cast<double>(options_.inputs.size());
}

}  // namespace mansuba::cli
