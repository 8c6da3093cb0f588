#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "help/finale.hpp"
#include "search/notebook.hpp"

namespace mansuba::help {

/// Finales that are searched for together, by any number of threads.
struct Batch {
  explicit Batch(MemoryPool& memory) : visits(memory.bytes(), &memory) {}

  std::vector<Finale> finales;
  /// The places that the batch has been searched from.
  search::Table visits;
  std::unique_ptr<search::TableLog> log;
};

/// Makes batches, and takes each back when no thread holds it, since new memory for each would
/// cost a tenth of its search.
class Batches {
 public:
  Batches(std::size_t most_bytes, bool are_shared, search::Notebook* notebook)
      : memory_(most_bytes, nullptr), are_shared_(are_shared), notebook_(notebook) {}

  std::shared_ptr<Batch> make(std::span<const Finale> finales);

 private:
  void take_back(Batch* batch);

  MemoryPool memory_;
  bool are_shared_;
  search::Notebook* notebook_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Batch>> all_;
  std::vector<Batch*> spare_;
};

}  // namespace mansuba::help
