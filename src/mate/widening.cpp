#include "mate/widening.hpp"

namespace mansuba::mate {

std::unique_ptr<SelectiveSearch> make_widening_search(const SearchTools& tools, int style,
                                                      bool portable) {
  return chess::with_best_cpu(portable, [&]<class Cpu>(Cpu) -> std::unique_ptr<SelectiveSearch> {
    return std::make_unique<Widening<Cpu>>(tools, style);
  });
}

}  // namespace mansuba::mate
