#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "mansuba/error.hpp"
#include "mansuba/source.hpp"

/// Input formats. Each turns lines into records, and each record into a task for a solver.
namespace mansuba::input {

/// What is known of a record even when it turns out to be invalid.
struct Origin {
  std::string id{};
  std::size_t line = 0;
  std::vector<std::string> warnings{};
  std::string file{};
  /// Its place among the records of all inputs, from 1.
  std::size_t record = 0;
};

/// One puzzle, cut from its file. Parsing is put off so that it can run on any thread, and so that
/// its `InputError` spoils this record alone. It gives nothing for a record that is to be skipped.
template <class Task>
struct Record {
  Origin origin;
  std::function<std::optional<Task>(Origin&)> parse;
};

/// Gives the next record, or nothing at the end. After an `InputError` the file cannot be read on.
template <class Task>
using Reader = std::function<std::optional<Record<Task>>()>;

/// The first lines that are not blank; never none.
using Preview = std::vector<std::string>;

/// The index of the first line in a preview that shows a format; nothing if the format does not
/// fit. A format that fits without a sure sign gives the number of lines, and so loses to any that
/// has one.
using Evidence = std::optional<std::size_t>;

template <class Test>
Evidence first_line_where(const Preview& preview, Test test) {
  const auto found = std::find_if(preview.begin(), preview.end(), test);
  return found == preview.end() ? Evidence() : Evidence(found - preview.begin());
}

/// `Defaults` is what the caller asks of every task, such as the command's flags.
template <class Task>
struct Format {
  std::string_view name;
  Evidence (*evidence)(const Preview& preview);
  Reader<Task> (*open)(LineReader& lines, const Preview& preview,
                       const typename Task::Defaults& defaults);
  /// A collection may be empty; a contest file or a grid may not.
  bool is_collection = true;
};

/// Every format that holds a `Task`. The earliest evidence wins, and then the first in this list.
template <class Task>
std::span<const Format<Task>* const> formats();

/// Whether a line is a comment in a file of positions.
bool is_comment(std::string_view line);

/// Reads ahead until `is_enough`, or as far as is reasonable. Of a writer that has paused it takes
/// what has come before it waits for more.
Preview look_ahead(LineReader& lines, const std::function<bool(const Preview&)>& is_enough);

/// Reads past the preview if it is all comments, and says whether it did.
bool skip_comments(LineReader& lines, const Preview& preview);

/// Says what text that no format takes looks like.
InputError unrecognised(const Preview& preview, std::string_view known_formats);

/// Opens `lines` in the format of that name, or for an empty name in the one that it shows.
template <class Task>
Reader<Task> open_reader(LineReader& lines, std::string_view name,
                         const typename Task::Defaults& defaults) {
  std::vector<const Format<Task>*> candidates;
  for (const Format<Task>* format : formats<Task>()) {
    if (name.empty() || format->name == name) candidates.push_back(format);
  }
  if (candidates.empty()) throw InputError(concat("unknown format ", quote(name)));
  const bool may_be_empty = std::any_of(candidates.begin(), candidates.end(),
                                        [](const auto* format) { return format->is_collection; });
  const Format<Task>* chosen = nullptr;
  const auto choose = [&](const Preview& seen) {
    std::size_t earliest = seen.size() + 1;
    for (const Format<Task>* format : candidates) {
      if (const Evidence line = format->evidence(seen); line && *line < earliest) {
        earliest = *line;
        chosen = format;
      }
    }
    return earliest < seen.size();
  };
  Preview preview = look_ahead(lines, choose);
  while (name.empty() && chosen == nullptr && skip_comments(lines, preview))
    preview = look_ahead(lines, choose);
  if (!may_be_empty && preview.empty()) throw InputError("the file is empty", 1);
  if (!name.empty()) chosen = candidates.front();
  if (preview.empty()) return [] { return std::nullopt; };
  if (chosen != nullptr) return chosen->open(lines, preview, defaults);
  throw unrecognised(preview,
                     join(candidates, ", ", [](const auto* format) { return format->name; }));
}

/// A reader for a file that is one puzzle.
template <class Task>
Reader<Task> single_record(Task task, Origin origin) {
  return [task = std::optional(std::move(task)), origin = std::move(origin)]() mutable {
    std::optional<Record<Task>> record;
    if (task)
      record = {origin, [only = std::exchange(task, std::nullopt)](Origin&) mutable {
                  return std::move(only);
                }};
    return record;
  };
}

/// For a format that is another's second name.
inline Evidence only_by_name(const Preview& /*preview*/) { return std::nullopt; }

}  // namespace mansuba::input
