// Records as Python sees them.
#include "mansuba/notation.hpp"
#include "python/binding.hpp"

namespace mansuba::python {
namespace {

Item invalid_item(const Origin& origin, const InputError& error) {
  return {invalid_audit(origin, error).record, error};
}

/// The text that gives the record again, but for a walk's rules.
std::string text_of(const Item& item) {
  if (item.error) return "";
  if (std::holds_alternative<Game>(item.record->puzzle)) throw InputError("a game is no puzzle");
  const auto* puzzle = std::get_if<WalkPuzzle>(&item.record->puzzle);
  if (puzzle == nullptr) return to_epd(*item.record);
  std::string text;
  for (int row = 0; row < puzzle->grid.rows(); ++row) {
    for (int column = 0; column < puzzle->grid.columns(); ++column)
      text += puzzle->grid.at({row, column});
    text += '\n';
  }
  return text;
}

/// What EPD would change. It settles the rights for the parts that the record has now, though an
/// option may give it others, and it does not tell a composer's list of men from a FEN.
using Unwritten = std::tuple<std::array<bool, 4>, std::optional<Square>, bool, bool, bool>;

template <class Puzzle>
auto unwritten_in(Puzzle& puzzle) {
  auto& composed = puzzle.problem;
  return std::tie(composed.diagram.castling, composed.diagram.en_passant,
                  composed.leaves_castling_open, composed.leaves_en_passant_open, puzzle.is_listed);
}

Unwritten unwritten_of(const Item& item) {
  const auto* puzzle = std::get_if<ChessPuzzle>(&item.record->puzzle);
  return puzzle != nullptr ? Unwritten(unwritten_in(*puzzle)) : Unwritten();
}

Item read_again(const std::string& text, ReadOptions options, const Origin& origin,
                const Unwritten& unwritten) {
  options.format = options.subject == Subject::walk ? "grid" : "epd";
  try {
    Record record = read_text(text, options).at(0);
    record.origin = origin;
    if (auto* puzzle = std::get_if<ChessPuzzle>(&record.puzzle)) unwritten_in(*puzzle) = unwritten;
    return {std::make_shared<const Record>(std::move(record))};
  } catch (const InputError& error) {
    return invalid_item(origin, error.at(origin.line));
  }
}

using Optional = std::optional<std::size_t>;
/// The version, the subject, the text or the error, a walk's rules, the origin and the rest.
using State =
    std::tuple<int, int, std::string, std::map<char, std::int64_t>, std::optional<std::int64_t>,
               bool, std::string, std::string, std::size_t, std::size_t, Optional, std::string,
               std::vector<std::string>, bool, Unwritten>;

State state_of(const Item& item) {
  const Origin& origin = item.record->origin;
  const auto* puzzle = std::get_if<WalkPuzzle>(&item.record->puzzle);
  const walk::Rules rules = puzzle != nullptr ? puzzle->rules : walk::Rules{};
  return {1,
          static_cast<int>(item.error ? Subject::any : subject_of(*item.record)),
          item.error ? item.error->what() : text_of(item),
          rules.tolls,
          rules.lives,
          rules.diagonal,
          origin.id,
          origin.file,
          origin.line,
          origin.record,
          origin.duplicate_of,
          origin.document,
          origin.warnings,
          origin.is_restated,
          unwritten_of(item)};
}

Item item_from(const State& state) {
  const auto& [version, subject, text, tolls, lives, diagonal, id, file, line, number, first,
               document, warnings, is_restated, unwritten] = state;
  within("the version of a pickled record", version, 1, 1);
  within("its en passant square", int{std::get<1>(unwritten).value_or(0)}, 0, 63);
  const Origin origin{id, line, warnings, file, number, first, document, is_restated};
  const ReadOptions options{.subject = static_cast<Subject>(within("its subject", subject, 0, 4)),
                            .walk = {{tolls, lives, diagonal}}};
  return options.subject == Subject::any ? invalid_item(origin, InputError(text))
                                         : read_again(text, options, origin, unwritten);
}

Entries take_entries(Entries& entries, std::size_t most) {
  if (most >= entries.all.size()) return {std::exchange(entries.all, {}), entries.options};
  Entries first{{}, entries.options};
  for (; first.all.size() < most; entries.all.pop_front())
    first.all.push_back(std::move(entries.all.front()));
  return first;
}

std::optional<Item> next_record(Entries& entries) {
  std::optional<Item> item;
  for (; !item && !entries.all.empty(); entries.all.pop_front())
    item = item_of(entries.all.front());
  return item;
}

std::optional<std::string> stipulation_of(const Item& item) {
  const auto* puzzle = std::get_if<ChessPuzzle>(&item.record->puzzle);
  if (puzzle == nullptr || !puzzle->has_stipulation() || puzzle->stated_mate().value_or(1) <= 0)
    return std::nullopt;
  return to_string(puzzle->problem.stipulation);
}

}  // namespace

Subject subject_of(const Record& record) { return static_cast<Subject>(record.puzzle.index()); }

std::optional<Item> item_of(Entry& entry) try {
  std::optional<Record> record = entry.read();
  if (!record) return std::nullopt;
  // No question takes such a man, and a record must have a text to be pickled by.
  if (const auto* puzzle = std::get_if<ChessPuzzle>(&record->puzzle))
    require_known_men(puzzle->problem);
  return Item{std::make_shared<const Record>(std::move(*record))};
} catch (const InputError& error) {
  return invalid_item(entry.origin, error);
}

std::vector<Item> items_in(const std::string& text, const ReadOptions& options,
                           std::size_t number) {
  const auto origin = [&] { return Origin{.line = 1, .file = "<argument>", .record = number}; };
  std::vector<Item> items;
  try {
    StringSource source(text);
    LineReader lines(source);
    read_entries(lines, options, [&](Entry entry) {
      entry.origin.file = origin().file;
      entry.origin.record = number++;
      if (std::optional<Item> item = item_of(entry)) items.push_back(std::move(*item));
    });
    if (items.empty()) throw InputError("there is no such puzzle in this text");
  } catch (const InputError& error) {
    items.push_back(invalid_item(origin(), error));
  }
  return items;
}

Item posed(const Item& item, const Asking& asking) {
  if (item.error || !asking.changes_puzzle || subject_of(*item.record) != asking.read.subject)
    return item;
  Origin origin = item.record->origin;
  origin.is_restated = true;
  return read_again(text_of(item), asking.read, origin, unwritten_of(item));
}

void bind_records(py::module_& module) {
  py::class_<Item> record(module, "Record", "One puzzle, with all that its input says of it.");
  const auto field = [&record](const char* name, auto get, const char* help) {
    record.def_property_readonly(name, [get](const Item& item) { return get(*item.record); }, help);
  };
  field("id", [](const Record& one) { return one.origin.id; }, "Its name, or an empty string.");
  field("file", [](const Record& one) { return one.origin.file; }, "Where it was read from.");
  field("line", [](const Record& one) { return one.origin.line; }, "In that file, from 1.");
  field(
      "duplicate_of", [](const Record& one) { return one.origin.duplicate_of; },
      "The number of the first record like it, if duplicates were sought.");
  field("authors", [](const Record& one) { return one.authors; }, "A list.");
  field(
      "source", [](const Record& one) { return join(one.sources, ", "); },
      "Where it was published.");
  field("rating", [](const Record& one) { return one.rating; }, "As in Lichess's table, or None.");
  field(
      "themes", [](const Record& one) { return split_words(one.themes); }, "Those that it states.");
  field(
      "notes",
      [](const Record& one) {
        std::map<std::string, std::string> notes;
        for (const Note& note : one.notes) notes.emplace(note.name, note.text);
        return notes;
      },
      "Its other fields, by name.");
  field(
      "kind",
      [](const Record& one) {
        return std::array{"chess", "game", "tour", "walk"}[one.puzzle.index()];
      },
      R"("chess", "tour" or "walk".)");
  record.def_property_readonly("stipulation", stipulation_of, R"(Such as "h#2", or None.)")
      .def_property_readonly("text", text_of, "A line of EPD, or a grid.")
      .def_property_readonly("_error",
                             [](const Item& item) {
                               return item.error ? std::optional(clean_text(item.error->cause()))
                                                 : std::nullopt;
                             })
      .def("__repr__",
           [](const Item& item) {
             return concat("<Record ", printable(text_of(item).substr(0, 300)), '>');
           })
      .def(py::pickle(&state_of, &item_from));
  module.def("parse", [](const std::string& text, const Asking& asking, std::size_t number) {
    return items_in(text, asking.read, number);
  });
  py::class_<Entries>(module, "Entries")
      .def("__len__", [](const Entries& entries) { return entries.all.size(); })
      .def("take", take_entries)
      .def("next_record", next_record);
  module.def("posed", posed);
  module.def("invalid", [](const std::string& cause, std::size_t number) {
    return invalid_item({.file = "<argument>", .record = number}, InputError(clean_text(cause)));
  });
}

}  // namespace mansuba::python
