// Takes the place of the library's function of this name, in the core that the page starts with.
#include <emscripten.h>

// clang-format off
EM_JS(void, ask_for_whole_core, (), { throw "whole"; })
// clang-format on

namespace mansuba {

void require_whole_build() {
  ask_for_whole_core();
  __builtin_unreachable();
}

}  // namespace mansuba
