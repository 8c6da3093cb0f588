#pragma once

#include <cstddef>
#include <memory>

namespace mansuba {

/// Zeroed memory for a hash table, aligned to a cache line. A large block comes straight from the
/// system, in huge pages where it has them, and goes straight back.
class Pages {
 public:
  /// Holds nothing when the system refuses.
  static Pages try_allocate(std::size_t bytes);

  [[nodiscard]] void* data() const { return memory_.get(); }

 private:
  struct Release {
    std::size_t mapped_bytes;
    void operator()(void* memory) const;
  };

  std::unique_ptr<void, Release> memory_{nullptr, Release{0}};
};

}  // namespace mansuba
