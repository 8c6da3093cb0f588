// Example, with <mansuba/read.hpp> and <mansuba/session.hpp>:
//   const Record record = read_text("8/2K3P1/4k3/8/8/8/7p/8 h#2")[0];
//   std::string kept;
//   for (const std::size_t part : {0, 1}) {
//     StringSource nothing("");
//     Journal journal(nothing, {}, [&](std::string_view lines) { kept += lines; }, {part, 2});
//     assert(Session().solve(record, journal.question_for(record))[0].shortage == Shortage::split);
//   }
//   StringSource both(kept);
//   Journal joined(both, {}, [](std::string_view) {});
//   assert(Session().solve(record, joined.question_for(record))[0].verdict == Verdict::sound);
#pragma once

#include <memory>

#include "mansuba/audit.hpp"
#include "mansuba/source.hpp"

namespace mansuba {

/// One run's share of each search: the `index`th, from 0, of `count`.
struct Split {
  std::size_t index = 0;
  std::size_t count = 1;
};

/// What the searches of a run have proved, as text that another run carries on from.
/// docs/long-runs.md has the format. It must outlive those searches.
class Journal {
 public:
  /// Takes whole lines, from any thread but one at a time. It must not throw.
  using Append = std::function<void(std::string_view lines)>;

  /// `stored` is what earlier runs appended, joined in any order. Throws `InputError` for other
  /// text, for damage, and for a journal of another question.
  Journal(ByteSource& stored, Question question, Append append, Split split = {});
  ~Journal();

  /// The question, with this record's place in the journal. Records are told apart by
  /// `Origin::record`. Throws `InputError` if the journal has another problem under that number.
  Question question_for(const Record& record);

 private:
  class Pages;

  std::unique_ptr<Pages> pages_;
};

}  // namespace mansuba
