#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/line_reader.hpp"
#include "base/text.hpp"
#include "mansuba/error.hpp"

/// Input formats. Each turns lines into records, and each record into a task for a solver.
namespace mansuba::puzzle {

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

/// The first few lines that are not blank; never none.
using Preview = std::vector<std::string>;

inline constexpr std::size_t preview_lines = 16;

/// `Defaults` is what the caller asks of every task, such as the command's flags.
template <class Task>
struct Format {
  std::string_view name;
  bool (*recognises)(const Preview& preview);
  Reader<Task> (*open)(LineReader& lines, const typename Task::Defaults& defaults);
};

/// Every format that holds a `Task`, in the order that they are tried. The last takes any text.
template <class Task>
std::span<const Format<Task>* const> formats();

/// Opens `lines` in the format of that name, or for an empty name in the one that is recognised.
template <class Task>
Reader<Task> open_reader(LineReader& lines, std::string_view name,
                         const typename Task::Defaults& defaults) {
  const Preview preview = lines.preview(preview_lines, preview_lines);
  if (preview.empty()) throw InputError("the file is empty", 1);
  for (const Format<Task>* format : formats<Task>()) {
    if (name.empty() ? format->recognises(preview) : format->name == name)
      return format->open(lines, defaults);
  }
  throw InputError(concat("unknown format ", quote(name)));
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

inline bool recognises_anything(const Preview& /*preview*/) { return true; }

}  // namespace mansuba::puzzle
