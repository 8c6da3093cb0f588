#pragma once

#include <string>
#include <string_view>
#include <vector>

/// What a title, a tag or a remark says is to be done: "#2", "h#3", "White mates in two".
namespace mansuba::notation {

struct StatedTask {
  /// As problemists write it: "#2", "s#3".
  std::string stipulation;
  /// The length of a direct mate, or 0 for any other play.
  int direct_moves = 0;
  /// As in "Tactics #3", which may be a number, or "mate in 2 or 3".
  bool is_doubtful = false;
  bool is_in_words = false;
};

std::vector<StatedTask> find_stated_tasks(std::string_view text);

/// Whether `word` has the form of a stipulation of any kind.
bool is_stipulation(std::string_view word);

/// `text` with a comma in the place of each run of HTML tags.
std::string without_markup(std::string_view text);

}  // namespace mansuba::notation
