#include "board/language.hpp"

#include "base/text.hpp"
#include "mansuba/error.hpp"

namespace mansuba::board {

const Language* language_named(std::string_view name) {
  for (const Language& language : languages) {
    if (lowercase(name) == language.code || lowercase(name) == lowercase(language.name))
      return &language;
  }
  throw InputError(ErrorCode::unsupported,
                   concat("unknown language ", quote(name), ": expected one of ",
                          join(languages, ", ", [](const Language& known) { return known.code; })));
}

}  // namespace mansuba::board
