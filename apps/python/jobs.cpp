// All that may take long.
#include <chrono>

#include "mansuba/duplicates.hpp"
#include "mansuba/notation.hpp"
#include "python/worker.hpp"

namespace mansuba::python {
namespace {

constexpr std::size_t most_in_chunk = 128;

template <class Value>
Worker::Parcel parcel_of(std::vector<Value> values) {
  return [values = std::move(values)]() mutable { return py::cast(std::move(values)); };
}

Worker::Parcel no_more() { return parcel_of(std::vector<Item>{}); }

std::shared_ptr<Found> found_in(Audit&& audit, const Writer& json) {
  std::string text = json.text_of(audit);
  return std::make_shared<Found>(std::move(audit), std::move(text));
}

/// These two throw `InputError`.
std::shared_ptr<const Record> record_in(Entry& entry) {
  std::optional<Record> record = entry.read();
  return record ? std::make_shared<const Record>(std::move(*record)) : nullptr;
}
std::shared_ptr<const Record> record_in(const Item& item) {
  if (item.error) throw InputError(*item.error);
  return item.record;
}

const Origin& origin_of(const Entry& entry) { return entry.origin; }
const Origin& origin_of(const Item& item) { return item.record->origin; }

template <class Puzzles>
Worker::Parcel answers_to(Puzzles& puzzles, const Asking& asking, Worker& worker) {
  const auto start = std::chrono::steady_clock::now();
  const Budget budget = worker.share();
  const Writer json("json");
  Answers answers;
  const Session::Found add = [&](Audit audit) {
    answers.push_back(found_in(std::move(audit), json));
  };
  for (auto& puzzle : puzzles) {
    worker.require_open();
    try {
      const std::shared_ptr<const Record> record = record_in(puzzle);
      if (!record) continue;
      if (asking.read.subject != Subject::any && subject_of(*record) != asking.read.subject)
        throw InputError(ErrorCode::wrong_question, "this kind of puzzle is for another question");
      worker.session().solve(record, asking.question, budget, add);
    } catch (const InputError& error) {
      add(invalid_audit(origin_of(puzzle), error));
    }
  }
  const bool was_quick = std::chrono::steady_clock::now() - start < std::chrono::milliseconds(2);
  worker.chunk_size = std::clamp<std::size_t>(was_quick ? 2 * puzzles.size() : puzzles.size() / 2,
                                              1, most_in_chunk);
  if (puzzles.size() > 1) worker.hold(answers);
  return parcel_of(std::move(answers));
}

void answer_items(Worker& worker, std::vector<Item> items, const Asking& asking) {
  worker.start(
      [&worker, items = std::move(items), asking] { return answers_to(items, asking, worker); });
}

void answer_entries(Worker& worker, Entries& entries, const Asking& asking) {
  worker.start([&worker, taken = std::exchange(entries, {}), asking]() mutable {
    return answers_to(taken.all, asking, worker);
  });
}

void read_path(Worker& worker, const std::string& path, const Asking& asking,
               const std::string& encoding, bool marks_duplicates) {
  if (contains(path, '\0')) throw InputError("a file's name cannot hold a NUL");
  if (!encoding.empty()) checked_encoding(encoding);
  worker.start([=, &worker, options = std::make_shared<const ReadOptions>(asking.read)] {
    const std::string name = clean_text(path);
    std::deque<Entry> entries;
    const auto parcel = [&]() -> Worker::Parcel {
      return [cut = Entries{std::exchange(entries, {}), options}]() mutable {
        return py::cast(std::move(cut));
      };
    };
    const auto flush = [&] { entries.empty() ? worker.require_open() : worker.send(parcel()); };
    Duplicates duplicates;
    std::size_t number = 0;
    const auto add = [&](Entry entry) {
      entry.origin.file = name;
      entry.origin.record = ++number;
      if (marks_duplicates) duplicates.mark(entry);
      entries.push_back(std::move(entry));
    };
    try {
      TextFile file(path, {.encoding = encoding, .on_wait = flush});
      LineReader lines(file);
      std::size_t sent_bytes = 0;
      read_entries(lines, *options, [&](Entry entry) {
        if (auto warning = file.take_warning())
          entry.origin.warnings.push_back(std::move(*warning));
        add(std::move(entry));
        if (entries.size() < most_in_chunk && lines.bytes_read() < sent_bytes + (64 << 10)) return;
        sent_bytes = lines.bytes_read();
        flush();
      });
    } catch (const InputError& error) {
      add({{}, [error](auto&, Origin&) -> Record { throw InputError(error); }, options.get()});
    }
    return parcel();
  });
}

void vary_problem(Worker& worker, const Item& item, const Asking& asking, int aim, int edits,
                  std::optional<std::size_t> most) {
  const vary::Wish wish{static_cast<vary::Aim>(within("aim", aim, 0, 2)), edits, most,
                        asking.question};
  worker.start([=, &worker] {
    const vary::Outcome outcome =
        worker.session().vary(*record_in(item), wish, [&](vary::Version version) {
          Answers parts;
          parts.reserve(version.parts.size());
          for (Audit& part : version.parts)
            parts.push_back(found_in(std::move(part), Writer("json")));
          worker.send(parcel_of(std::move(parts)));
        });
    if (outcome.shortage) throw OutOfBudget{*outcome.shortage};
    return no_more();
  });
}

compose::Specification specification_of(const std::string& kind, int moves, const std::string& men,
                                        const std::string& themes, std::optional<int> targets,
                                        std::array<int, 2> board) {
  if (targets) within("targets", *targets, 1, compose::most_targets);
  return {kind,
          moves,
          men.empty() ? compose::Material{} : compose::parse_material(men),
          targets,
          board[0],
          board[1],
          themes.empty() ? std::vector<std::string>{} : parse_themes(themes)};
}

void compose_puzzles(Worker& worker, const compose::Specification& specification, std::size_t count,
                     std::uint64_t seed) {
  worker.start([=, &worker] {
    compose::Collection collection(seed);
    const auto shortage =
        worker.session().compose(specification, count, collection, [&](const std::string& line) {
          worker.send(parcel_of(items_in(line, {.subject = Subject::any}, collection.size())));
        });
    if (shortage) throw OutOfBudget{*shortage};
    if (!collection.is_complete()) throw InputError(collection.why_hopeless(specification));
    return no_more();
  });
}

/// Each proof as its line, its fault, and if it holds its claim and its position.
void verify_certificate(Worker& worker, const std::string& text) {
  worker.start([=, &worker] {
    using Row = std::tuple<std::size_t, std::string, std::string, std::string>;
    StringSource source(text);
    LineReader lines(source);
    proof::verify(lines, worker.share(), [&](const proof::Checked& checked) {
      if (checked.shortage) throw OutOfBudget{*checked.shortage};
      worker.send(
          parcel_of(std::vector{checked.fault ? Row{checked.line, checked.fault->cause, "", ""}
                                              : Row{checked.line, "", claim_of(checked.proof),
                                                    to_fen(checked.proof.start)}}));
    });
    return no_more();
  });
}

}  // namespace

void bind_worker(py::module_& module) {
  py::class_<compose::Specification>(module, "Specification").def(py::init(&specification_of));
  py::class_<Worker>(module, "Worker")
      .def(py::init([](std::optional<double> seconds, std::int64_t megabytes, int jobs,
                       bool is_batch) {
        if (seconds) within("time", *seconds, 0, 1'000'000'000);
        const auto bytes = static_cast<std::size_t>(within("memory", megabytes, 1, 1 << 24)) << 20;
        return std::make_unique<Worker>(Budget{seconds, bytes, within("jobs", jobs, 1, 1024)},
                                        is_batch ? jobs : 1);
      }))
      .def_property_readonly("chunk_size",
                             [](const Worker& worker) { return worker.chunk_size.load(); })
      .def_property_readonly("has_parcel", &Worker::has_parcel)
      .def("answer", answer_items)
      .def("answer", answer_entries)
      .def("read", read_path)
      .def("vary", vary_problem)
      .def("compose", compose_puzzles)
      .def("verify", verify_certificate)
      .def("take", &Worker::take)
      .def("close", &Worker::close);
}

}  // namespace mansuba::python
