#include "journal/part_notebook.hpp"

#include <algorithm>

#include "base/meter.hpp"
#include "mansuba/text.hpp"

namespace mansuba::journal {

using std::chrono::milliseconds;

/// Keeps the facts that took longest to prove. The more moves a fact covers, the rarer and dearer
/// it is. So facts are counted by their moves, and a length that comes up more than about once a
/// millisecond is left out. Each time that the search's age doubles, the count starts again.
class PartNotebook::Log final : public search::TableLog {
 public:
  Log(PartNotebook& notebook, std::string topic, search::Table& table, Keeps keeps)
      : notebook_(notebook), topic_(std::move(topic)), table_(table), keeps_(keeps) {
    table.report_to(this);
  }
  Log(const Log&) = delete;
  Log& operator=(const Log&) = delete;

  ~Log() override {
    table_.report_to(nullptr);
    if (notebook_.is_worth_saving()) run_within_budget([this] { save(); });
  }

  void add(const search::Key& key, search::Bounds bounds) override {
    const int length = bounds.worth();
    if (is_left_out_[length].load(std::memory_order_relaxed) ||
        (keeps_ == Keeps::failures && bounds.mates_within != search::Bounds::unknown))
      return;
    const std::lock_guard lock(mutex_);
    const Clock::time_point now = Clock::now();
    for (; now - started_ > period_ && !is_discarded_; period_ *= 2) {
      counts_ = {};
      for (std::atomic<bool>& flag : is_left_out_) flag.store(false, std::memory_order_relaxed);
    }
    facts_.push_back({key, bounds});
    if (++counts_[length] > std::clamp<std::int64_t>(period_.count(), least_count, most_count)) {
      is_left_out_[length].store(true, std::memory_order_relaxed);
      std::erase_if(facts_, [length](const Fact& fact) { return fact.bounds.worth() == length; });
    }
    if (!notebook_.is_due(saved_, now)) return;
    saved_ = now;
    save();
  }

  void discard() override {
    const std::lock_guard lock(mutex_);
    is_discarded_ = true;
  }

 private:
  /// Of one length in one period. The least allows for all first moves.
  static constexpr std::int64_t least_count = 128;
  static constexpr std::int64_t most_count = 8192;

  void save() {
    constexpr std::size_t facts_on_a_line = 500;
    const std::vector<Fact> facts = std::exchange(facts_, {});
    if (is_discarded_) return;
    notebook_.save_tasks();
    for (std::size_t done = 0; done < facts.size(); done += facts_on_a_line) {
      const std::size_t count = std::min(facts_on_a_line, facts.size() - done);
      notebook_.write_(concat(topic_, ' ', spell_facts(std::span(facts).subspan(done, count))));
    }
  }

  PartNotebook& notebook_;
  std::string topic_;
  search::Table& table_;
  Keeps keeps_;
  std::array<std::atomic<bool>, 256> is_left_out_{};
  alignas(64) std::mutex mutex_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point saved_ = started_;
  milliseconds period_{16};
  std::array<int, 256> counts_{};
  std::vector<Fact> facts_;
  bool is_discarded_ = false;
};

PartNotebook::~PartNotebook() {
  if (is_worth_saving()) run_within_budget([this] { save_tasks(); });
}

const Topic* PartNotebook::stored(const std::string& topic) const {
  if (stored_ == nullptr) return nullptr;
  const auto found = stored_->find(topic);
  return found == stored_->end() ? nullptr : &found->second;
}

bool PartNotebook::is_due(Clock::time_point last_saved, Clock::time_point now) const {
  return now - last_saved >=
         std::clamp<Clock::duration>((now - opened_) / 100, milliseconds(20), milliseconds(10'000));
}

bool PartNotebook::is_worth_saving() const { return Clock::now() - opened_ >= milliseconds(1); }

std::unique_ptr<search::TableLog> PartNotebook::follow(const std::string& topic,
                                                       search::Table& table, Keeps keeps) {
  if (const Topic* known = stored(topic)) {
    table.reserve(known->facts.size());
    for (const Fact& fact : known->facts) table.record(fact.key, fact.bounds);
  }
  return std::make_unique<Log>(*this, topic, table, keeps);
}

std::optional<std::vector<search::FoundLine>> PartNotebook::recall(const std::string& topic,
                                                                   const std::string& task) const {
  const Topic* known = stored(topic);
  if (known == nullptr || !known->tasks.contains(task)) return std::nullopt;
  return known->tasks.at(task);
}

void PartNotebook::finish(const std::string& topic, const std::string& task,
                          std::span<const search::FoundLine> lines) {
  constexpr std::size_t most_bytes = LineReader::max_line_bytes / 4;
  const std::string words = spell_task(task, lines);
  if (words.size() > most_bytes) return;
  std::unique_lock lock(mutex_);
  const bool is_full = (tasks_[topic] += ' ' + words).size() > most_bytes;
  if (!is_full && !is_due(tasks_saved_, Clock::now())) return;
  lock.unlock();
  save_tasks();
}

void PartNotebook::save_tasks() {
  const std::lock_guard lock(mutex_);
  tasks_saved_ = Clock::now();
  for (const auto& [topic, words] : std::exchange(tasks_, {}))
    write_(concat(topic, " tasks", words));
}

}  // namespace mansuba::journal
