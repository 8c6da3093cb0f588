#include "mansuba/read.hpp"
#include "mansuba/walk.hpp"
#include "walk/symbols.hpp"

namespace mansuba {

std::map<char, std::int64_t> parse_tolls(std::string_view text) {
  std::map<char, std::int64_t> tolls;
  const auto words = split_words(text, ",;=:");
  for (std::size_t i = 0; i < words.size(); i += 2) {
    if (words[i].size() != 1 || !walk::is_kind(words[i][0])) {
      throw InputError(concat("tolls are written A=1,B=3, and ", quote(words[i]),
                              " is not a kind: a digit, or a letter other than K and Q"));
    }
    const char kind = to_upper(words[i][0]);
    const std::string_view amount = i + 1 < words.size() ? words[i + 1] : "";
    const std::int64_t toll = parse_integer(amount).value_or(-1);
    if (toll < 0 || toll > walk::max_toll) {
      throw InputError(ErrorCode::out_of_range,
                       concat("the toll of ", kind, " must be a whole number from 0 to ",
                              walk::max_toll, ", not ", quote(amount)));
    }
    if (!tolls.emplace(kind, toll).second)
      throw InputError(concat("the toll of ", kind, " is given twice"));
  }
  return tolls;
}

}  // namespace mansuba
