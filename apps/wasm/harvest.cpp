#include "wasm/harvest.hpp"

namespace mansuba::wasm {
namespace {

/// A few of them, and how many more there are.
void add_located(const std::multimap<std::size_t, std::string>& remarks, bool has_lines,
                 Json& notes) {
  constexpr std::size_t most_told = 4;
  std::size_t told = 0;
  for (const auto& remark : remarks) {
    if (told++ == most_told) {
      notes.push_back(concat("And ", remarks.size() - most_told, " more like that."));
      return;
    }
    notes.push_back(sentence_of(has_lines ? concat("line ", remark.first, ": ", remark.second)
                                          : remark.second));
  }
}

}  // namespace

bool Harvest::attempt(const input::Origin& origin, const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const InputError& error) {
    leave_out(error.line() != 0 ? error.line() : origin.line, error.what());
    return false;
  }
}

void Harvest::add(const input::ProblemTask& task, input::Origin origin) {
  std::vector<std::string> credits{origin.id, join(task.authors, " & ", std::identity{}),
                                   join(task.sources, ", ", std::identity{})};
  std::erase(credits, "");
  origin.id = join(credits, ", ", std::identity{});
  add_fields(fields_of(task), origin);
}

void Harvest::add(const input::MixedTask& mixed, const input::Origin& origin) {
  std::visit([&](const auto& task) { add(*task, origin); }, mixed.task);
}

void Harvest::add_fields(Json fields, const input::Origin& origin) {
  fields["title"] = origin.id;
  puzzles_.emplace(origin.line, std::move(fields));
  for (const std::string& warning : origin.warnings) add_warning(origin.line, warning);
}

void Harvest::merge(const Harvest& other) {
  for (const auto& puzzle : other.puzzles_) {
    left_out_.erase(puzzle.first);
    puzzles_.insert(puzzle);
  }
  warnings_.insert(other.warnings_.begin(), other.warnings_.end());
  is_cut_ = is_cut_ || other.is_cut_;
}

void Harvest::withdraw(std::size_t line) {
  puzzles_.erase(line);
  warnings_.erase(line);
  left_out_.erase(line);
}

std::size_t Harvest::count(std::string_view question) const {
  return std::count_if(puzzles_.begin(), puzzles_.end(), [question](const auto& puzzle) {
    return text_in(puzzle.second, "question") == question;
  });
}

std::optional<InputError> Harvest::fault() const {
  for (const auto& record : left_out_) {
    if (!record.second.empty()) return InputError(record.second, record.first);
  }
  return std::nullopt;
}

Json Harvest::json() const {
  Json reply;
  reply["puzzles"] = array_of(puzzles_, [](const auto& puzzle) { return puzzle.second; });
  Json& notes = reply["notes"] = notes_;
  if (is_cut_) notes.push_back(concat("Only the first ", most_puzzles, " puzzles are opened."));
  std::multimap<std::size_t, std::string> faults;
  for (const auto& record : left_out_) {
    if (!record.second.empty()) faults.insert(record);
  }
  if (const std::size_t others = left_out_.size() - faults.size(); others > 0)
    notes.push_back(concat("Left out, as they are no puzzles: ", count_of(others, "record"), '.'));
  if (!faults.empty())
    notes.push_back(
        concat("Left out, as they cannot be read: ", count_of(faults.size(), "record"), '.'));
  const bool has_lines = puzzles_.size() + left_out_.size() > 1;
  add_located(faults, has_lines, notes);
  add_located(warnings_, has_lines, notes);
  return reply;
}

}  // namespace mansuba::wasm
