#include "help/batch.hpp"

#include "mansuba/text.hpp"

namespace mansuba::help {
namespace {

/// What is proved of a place holds for these finales only. Their order does not matter.
std::string topic_of(std::span<const Finale> finales) {
  std::uint64_t sum = 0;
  for (const Finale& finale : finales) {
    std::uint64_t hash = mix_bits(finale.slack[mating] << 8 | finale.slack[mated]);
    for (const Fate fate : finale.fates) hash = mix_bits(hash + fate + 1);
    sum += hash;
  }
  return concat("batch-", sum >> 32, '-', sum & low_bits(32));
}

}  // namespace

std::shared_ptr<Batch> Batches::make(std::span<const Finale> finales) {
  std::unique_lock lock(mutex_);
  if (spare_.empty()) {
    spare_.reserve(all_.size() + 1);
    spare_.push_back(all_.emplace_back(std::make_unique<Batch>(memory_)).get());
    if (are_shared_) spare_.back()->visits.share();
  }
  Batch* const spare = spare_.back();
  spare_.pop_back();
  lock.unlock();
  std::shared_ptr<Batch> batch(spare, [this](Batch* unused) { take_back(unused); });
  batch->finales.assign(finales.begin(), finales.end());
  // A success is kept with its lines, when the whole task is done.
  if (notebook_ != nullptr)
    batch->log =
        notebook_->follow(topic_of(finales), batch->visits, search::Notebook::Keeps::failures);
  return batch;
}

void Batches::take_back(Batch* batch) {
  batch->log.reset();
  batch->visits.clear();
  const std::lock_guard lock(mutex_);
  spare_.push_back(batch);
}

}  // namespace mansuba::help
