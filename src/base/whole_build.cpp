#include "base/whole_build.hpp"

namespace mansuba {

[[gnu::weak]] void require_whole_build() {}

}  // namespace mansuba
