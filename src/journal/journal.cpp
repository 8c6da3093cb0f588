#include "mansuba/journal.hpp"

#include "journal/part_notebook.hpp"
#include "mansuba/text.hpp"

namespace mansuba {
namespace {

/// All that changes what is searched, in the command's words. Budgets and output formats do not.
std::string words_for(const Question& question) {
  constexpr std::array aims{"any", "mate", "solve"};
  std::string words = aims[static_cast<int>(question.aim)];
  if (question.max_moves) words += concat(" --max ", *question.max_moves);
  for (const auto& [is_set, flag] : {std::pair(question.first, " --first"),
                                     {question.mated, " --mated"},
                                     {question.tree, " --tree"},
                                     {question.tries, " --tries"},
                                     {question.set_play, " --set-play"}})
    words += is_set ? flag : "";
  return words;
}

/// All that the facts of its parts depend on.
std::string words_for(const problem::Problem& problem) {
  return join(parts_of(problem), " / ", [&](problem::Part part) {
    std::string words = concat(spell_setup(part.setup), ' ', to_string(part.stipulation));
    words += apply_conventions(problem, part).conventions.empty() ? "" : " by-conventions";
    for (const auto& corners : part.exclusive_castlings)
      words += ' ' + join(corners, "|", square_name);
    for (const std::string& condition : part.conditions) words += ' ' + condition;
    words += problem.after_key ? " after-key" : "";
    words += part.has_king_moved[0] ? " white-king-moved" : "";
    return words + (part.has_king_moved[1] ? " black-king-moved" : "");
  });
}

}  // namespace

class Journal::Pages {
 public:
  Pages(ByteSource& stored, Question question, Append append, Split split)
      : question_(std::move(question)),
        append_(std::move(append)),
        split_(split),
        contents_(journal::read_contents(stored)) {
    if (split.index >= split.count)
      throw InputError(ErrorCode::out_of_range, "a split has fewer parts than that");
    const std::string words = words_for(question_);
    if (contents_.question && contents_.question->text != words)
      throw InputError(ErrorCode::wrong_question,
                       concat("this journal is for '", printable(contents_.question->text),
                              "', not '", words, '\''),
                       contents_.question->line);
    opening_ = concat(journal::header, '\n', journal::sealed("question " + words));
  }

  Question question_for(const Record& record) {
    Question question = question_;
    const auto* puzzle = std::get_if<ChessPuzzle>(&record.puzzle);
    if (puzzle == nullptr) return question;
    admit(record.origin.record, words_for(puzzle->problem));
    question.journal = std::make_shared<RecordNotebooks>(*this, record.origin.record);
    return question;
  }

 private:
  class RecordNotebooks final : public search::Notebooks {
   public:
    RecordNotebooks(Pages& pages, std::size_t record) : pages_(pages), record_(record) {}

    std::unique_ptr<search::Notebook> open(std::size_t part, bool is_divisible) override {
      // Each part starts with another run, or the first would always get the most.
      Split split = pages_.split_;
      split.index = (split.index + record_ + part) % split.count;
      if (!is_divisible && split.index != 0) return nullptr;
      const std::string name = concat(record_, '.', part + 1);
      const auto stored = pages_.contents_.parts.find(name);
      return std::make_unique<journal::PartNotebook>(
          stored == pages_.contents_.parts.end() ? nullptr : &stored->second,
          is_divisible ? split : Split{}, [&pages = pages_, name](const std::string& words) {
            pages.write(concat(name, ' ', words));
          });
    }
    [[nodiscard]] bool is_split() const override { return pages_.split_.count > 1; }

   private:
    Pages& pages_;
    std::size_t record_;
  };

  void admit(std::size_t number, const std::string& words) {
    std::unique_lock lock(mutex_);
    const auto [known, is_new] = contents_.records.emplace(number, journal::Statement{words, 0});
    lock.unlock();
    if (is_new) return write(concat("record ", number, ' ', words));
    if (known->second.text != words)
      throw InputError(ErrorCode::wrong_question,
                       concat("this journal is for another problem: its record ", number, " is ",
                              printable(known->second.text.substr(0, 200))),
                       known->second.line);
  }

  /// The header waits for the first line, so that a run that is refused leaves no trace.
  void write(const std::string& words) {
    const std::string line = journal::sealed(words);
    const std::lock_guard lock(mutex_);
    append_(std::exchange(opening_, {}) + line);
  }

  Question question_;
  Append append_;
  Split split_;
  journal::Contents contents_;
  std::mutex mutex_;
  std::string opening_;
};

Journal::Journal(ByteSource& stored, Question question, Append append, Split split)
    : pages_(std::make_unique<Pages>(stored, std::move(question), std::move(append), split)) {}

Journal::~Journal() = default;

Question Journal::question_for(const Record& record) { return pages_->question_for(record); }

}  // namespace mansuba
