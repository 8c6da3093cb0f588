#pragma once

#include <map>

#include "input/problem/mixed_reader.hpp"
#include "wasm/fields.hpp"

namespace mansuba::wasm {

/// The puzzles that readers have found in one text, and the records that gave none.
class Harvest {
 public:
  static constexpr std::size_t most_puzzles = 10'000;

  explicit Harvest(std::string_view text) : text_(text) {}

  /// Calls `take` with each task that a reader for `Task` finds, and notes the other records.
  template <class Task, class Take>
  void read(const typename Task::Defaults& defaults, Take take, std::string_view format = "") {
    StringSource source{std::string(text_)};
    LineReader lines(source);
    input::Reader<Task> next;
    attempt({}, [&] { next = input::open_reader<Task>(lines, format, defaults); });
    std::optional<input::Record<Task>> record;
    while (next && attempt({.line = lines.line() + 1}, [&] { record = next(); }) && record) {
      is_cut_ = puzzles_.size() >= most_puzzles;
      if (is_cut_) return;
      attempt(record->origin, [&] {
        const std::optional<Task> task = record->parse(record->origin);
        if (task) take(*task, record->origin);
        if (!task) leave_out(record->origin.line, "");
      });
    }
  }

  /// The same, and each task is a puzzle.
  template <class Task>
  void gather(const typename Task::Defaults& defaults, std::string_view format = "") {
    read<Task>(
        defaults, [this](const Task& task, const input::Origin& origin) { add(task, origin); },
        format);
  }

  template <class Task>
  void add(const Task& task, const input::Origin& origin) {
    add_fields(fields_of(task), origin);
  }
  void add(const input::ProblemTask& task, input::Origin origin);
  void add(const input::MixedTask& mixed, const input::Origin& origin);
  void add_fields(Json fields, const input::Origin& origin);

  /// Takes another reading's puzzles and notes, in the place of the records that gave none here.
  void merge(const Harvest& other);
  void add_note(std::string note) { notes_.push_back(std::move(note)); }
  void add_warning(std::size_t line, std::string text) { warnings_.emplace(line, std::move(text)); }
  /// Forgets what came of the record on this line, which another reading is to take.
  void withdraw(std::size_t line);

  [[nodiscard]] bool is_empty() const { return puzzles_.empty(); }
  [[nodiscard]] bool has_left_out() const { return !left_out_.empty(); }
  [[nodiscard]] std::size_t count(std::string_view question) const;
  [[nodiscard]] std::size_t size() const { return puzzles_.size(); }
  /// The first record that could not be read, as an error.
  [[nodiscard]] std::optional<InputError> fault() const;
  [[nodiscard]] Json json() const;

 private:
  /// Says whether `work` went without an `InputError`, which it notes.
  bool attempt(const input::Origin& origin, const std::function<void()>& work);
  void leave_out(std::size_t line, std::string cause) { left_out_.emplace(line, std::move(cause)); }

  std::string_view text_;
  /// These are by line. A record that is no puzzle, and no mistake either, has an empty cause.
  std::multimap<std::size_t, Json> puzzles_;
  std::map<std::size_t, std::string> left_out_;
  std::multimap<std::size_t, std::string> warnings_;
  std::vector<std::string> notes_;
  bool is_cut_ = false;
};

}  // namespace mansuba::wasm
