#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "mansuba/session.hpp"
#include "mansuba/write.hpp"

/// The module `mansuba._core`. python/mansuba/_core.pyi lists what it has.
namespace mansuba::python {

namespace py = pybind11;

/// What a question and its keyword arguments ask of reading and of solving.
struct Asking {
  ReadOptions read{};
  Question question{};
  /// An option changes the puzzle, so a record must be read again.
  bool changes_puzzle = false;
};

/// A record, or the origin of one and why it cannot be read.
struct Item {
  std::shared_ptr<const Record> record;
  std::optional<InputError> error{};
};

/// Records that are cut from a file. A batch parses them on the threads that solve them.
struct Entries {
  std::deque<Entry> all;
  /// What they point to.
  std::shared_ptr<const ReadOptions> options;
};

/// Nothing for an entry that is no puzzle.
std::optional<Item> item_of(Entry& entry);
/// The puzzles of a text, numbered from `number`.
std::vector<Item> items_in(const std::string& text, const ReadOptions& options, std::size_t number);
/// With the options that change it.
Item posed(const Item& item, const Asking& asking);
Subject subject_of(const Record& record);

struct Found {
  Audit audit;
  std::string json;
};
using Answers = std::vector<std::shared_ptr<Found>>;

/// Throws `InputError` unless `value` is from `least` to `most`.
template <class Number>
Number within(std::string_view name, Number value, std::int64_t least, std::int64_t most) {
  if (value >= static_cast<Number>(least) && value <= static_cast<Number>(most)) return value;
  throw InputError(ErrorCode::out_of_range, concat(name, " must be from ", least, " to ", most));
}

void bind_asking(py::module_& module);
void bind_records(py::module_& module);
void bind_answers(py::module_& module);
void bind_worker(py::module_& module);

}  // namespace mansuba::python
